"""What a level is made of. All of it is stored with the match, so an edit spoils no replay."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

from games.warbands import zones
from games.warbands.abilities import MOST
from games.warbands.cards import Card, Deck, Rules
from games.warbands.deal import with_summoned
from games.warbands.move import Move
from games.warbands.state import FIELD_SIZE, MOST_ENERGY, Player, SetVersion, State
from games.warbands_tutorial.hints import Hint

PERSON = 0
Names = tuple[str, ...]


class Side(msgspec.Struct, frozen=True, kw_only=True):
    """Where a player begins."""

    hero: str
    life: Annotated[int, Meta(ge=1, le=MOST)]
    energy: Annotated[int, Meta(ge=0, le=MOST_ENERGY)] = 0  # its limit, which grows from there
    skills: Names = ()
    field: Annotated[Names, Meta(max_length=FIELD_SIZE)] = ()
    hand: Annotated[Names, Meta(max_length=5)]
    deck: Annotated[Names, Meta(min_length=1, max_length=60)]  # top first. A mulligan shuffles it.


class Stage(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    title: str
    goal: str
    mulligan: bool = False  # without one, the person's first turn has begun
    sides: tuple[Side, Side]  # the person's, then the computer's
    hints: tuple[Hint, ...]  # the first that fits is shown


class Setup(Stage, frozen=True, kw_only=True):
    set: SetVersion
    cards: tuple[Card, ...]


class LevelState(State, kw_only=True):
    stage: Stage


def cards_in(stage: Stage, printed: Mapping[str, Card]) -> tuple[Card, ...]:
    names = {name for s in stage.sides for name in (*s.skills, *s.field, *s.hand, *s.deck)}
    needed = with_summoned((printed[name] for name in names), printed)
    return tuple(needed[name] for name in sorted(needed))


def lay_out(seed: bytes, setup: Setup) -> LevelState:
    cards = {card.name: card for card in cards_in(setup, {c.name: c for c in setup.cards})}
    first, second = (_player(seat, side, cards) for seat, side in enumerate(setup.sides))
    state = LevelState(seed, setup.set, Rules(), cards, (first, second), stage=setup)
    move = Move(state)
    for player, side in zip(state.players, setup.sides, strict=True):
        for name in side.field:
            zones.enter(move, player, cards[name])
        for _ in side.hand:
            zones.draw(move, player)
    state.turn_number = 0 if setup.mulligan else 1
    return state


def _player(seat: int, side: Side, cards: Mapping[str, Card]) -> Player:
    return Player(
        seat,
        deck_list=Deck(side.hero, dict(Counter(side.field + side.hand + side.deck))),
        skills=tuple(cards[name] for name in side.skills),
        full_life=side.life,
        deck=[cards[name] for name in side.hand + side.deck],
        energy=side.energy,
        energy_limit=side.energy,
    )
