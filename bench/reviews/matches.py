"""Seeded matches between bots, with the variety that a site's matches have."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from decks import spreadsheets
from decks.shipped import core_set
from games.catalog import GAMES
from games.interface import Action, CardSource, Entrant, Json, Lineup
from games.position import Position
from games.review.playouts import points
from games.review.positions import playouts_of
from games.warbands.balance import random_matches
from games.warbands.cards import CardSet
from games.warbands.language.sheet import read_set

REVIEWED = [name for name, game in GAMES.items() if game.reviews]
PLAYOUT = "playout"  # as a level: the bot that plays a review's playouts


@dataclass(frozen=True)
class Match:
    seed: bytes
    setup: Json
    levels: Sequence[str]  # by seat
    positions: list[Position]  # from the deal on, so there is one more than there are moves
    moves: list[tuple[int, Action]]

    @property
    def points(self) -> float:
        """Seat 0's."""
        result = self.positions[-1].result
        assert result
        return points(result)

    def with_move(self, ply: int, action: Action, chance: Random) -> "Match":
        """The match in which entry `ply` is this one, and the bots go on from there."""
        moves = [*self.moves[: ply - 1], (self.moves[ply - 1][0], action)]
        positions = [*self.positions[:ply], self.positions[ply - 1].after(*moves[-1])]
        return Match(self.seed, self.setup, self.levels, positions, moves).finished(chance)

    def finished(self, chance: Random) -> "Match":
        while (seat := (position := self.positions[-1]).turn) is not None:
            action = _move(position, seat, self.levels[seat], chance)
            self.moves.append((seat, action))
            self.positions.append(position.after(seat, action))
        return self


def play(
    name: str, levels: Sequence[str], chance: Random, card_set: CardSet | None = None
) -> Match:
    seed, setup = chance.randbytes(32), _setup(name, chance, card_set)
    return Match(seed, setup, levels, [Position.deal(GAMES[name], seed, setup)], []).finished(
        chance
    )


def play_unfitted(name: str, levels: Sequence[str], chance: Random) -> Match:
    """One match in four has a set of cards that the weights were not fitted to."""
    return play(name, levels, chance, template_set() if chance.random() < 0.25 else None)


@cache
def template_set() -> CardSet:
    text = Path(spreadsheets.__file__).with_name("template.csv").read_text("utf-8-sig")
    return read_set(enumerate(csv.DictReader(text.splitlines()), start=2))


def _move(position: Position, seat: int, level: str, chance: Random) -> Action:
    if level == PLAYOUT:
        return playouts_of(position, seat, seat).bot_move(position.state, seat, chance)
    return position.game.bot_move(position.sight(seat), level, chance, lambda: True)


def _setup(name: str, chance: Random, card_set: CardSet | None) -> Json:
    """Any heroes and options, and half the time random decks in place of the starter decks."""
    game = GAMES[name]
    if not game.uses_decks:
        heroes = [hero["name"] for hero in game.heroes()] or [""]
        options = {option: chance.choice(values) for option, values in game.choices.items()}
        return game.setup(Lineup([Entrant(chance.choice(heroes)) for _ in range(2)], options))
    card_set = card_set or core_set()
    decks = random_matches.fixture(card_set, "reviews", chance.randrange(10**6)).decks
    if card_set.starter_decks and chance.random() < 0.5:
        first, second = chance.choices(list(card_set.starter_decks.values()), k=2)
        decks = first, second
    entrants = [Entrant(deck.hero, deck=deck.cards) for deck in decks]
    return game.setup(Lineup(entrants, {}, card_set=CardSource("measured", 1, card_set)))
