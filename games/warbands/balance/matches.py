"""The matches that a set is measured by. A seed decides their decks, deals and moves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice, product
from random import Random

from games.interface import CardSource, Entrant, Json, Lineup
from games.position import Position
from games.warbands.cards import Card, CardSet, Deck
from games.warbands.game import Warbands

GAME = Warbands()
LEVEL = "normal"
NAMED_BY = {"play_card": "name", "use_skill": "skill"}  # event -> the field that names its card


@dataclass(frozen=True)
class Fixture:
    """A match that is still to be played."""

    seed: str
    decks: tuple[Deck, Deck]  # in seat order
    starters: tuple[str, ...] = ()  # the names of those decks, or none in a trial


@dataclass(frozen=True)
class Played:
    fixture: Fixture
    winners: tuple[int, ...]
    turns: int
    # By seat, the cards and skills that it had on a turn whose energy could pay for them.
    held: tuple[set[str], set[str]]
    used: tuple[set[str], set[str]]

    def points(self, seat: int) -> float:
        return float(seat in self.winners) if self.winners else 0.5


def round_robin(card_set: CardSet, games: int, seed: int) -> Iterator[Fixture]:
    """Each starter deck meets each other one, and they change seats after every game."""
    decks = card_set.starter_decks
    pairings = [*combinations(decks, 2)] or [(name, name) for name in decks]
    for pairing, number in product(pairings, range(games)):
        first, second = pairing[::-1] if number % 2 else pairing
        deal = f"starters/{seed}/{first}/{second}/{number}"
        yield Fixture(deal, (decks[first], decks[second]), (first, second))


def trials(card_set: CardSet, games: int, seed: int) -> Iterator[Fixture]:
    """Each hero plays itself with two random decks, which share as few cards as they can.

    Chance alone decides which side has a card, so a card that makes no difference wins half.
    """
    for hero, number in product(card_set.heroes, range(games)):
        deal = f"trials/{seed}/{hero}/{number}"
        cards = card_set.usable_by(hero)
        Random(f"decks/{deal}").shuffle(cards)
        yield Fixture(deal, (_deck(card_set, hero, cards), _deck(card_set, hero, cards[::-1])))


def _deck(card_set: CardSet, hero: str, cards: list[Card]) -> Deck:
    copies = (card.name for card in cards for _ in range(card_set.rules.copies))
    return Deck(hero, dict(Counter(islice(copies, card_set.rules.deck_size))))


def deal(card_set: CardSet, fixture: Fixture, chance: Random) -> Position:
    entrants = [Entrant(deck.hero, deck=deck.cards) for deck in fixture.decks]
    setup = GAME.setup(Lineup(entrants, {}, card_set=CardSource("measured", 1, card_set)))
    return Position.deal(GAME, chance.randbytes(32), setup)


def play(card_set: CardSet, fixture: Fixture) -> Played:
    chance = Random(fixture.seed)
    position = deal(card_set, fixture, chance)
    held: tuple[set[str], set[str]] = set(), set()
    used: tuple[set[str], set[str]] = set(), set()
    while (seat := position.turn) is not None:
        sight = position.sight(seat)
        if sight.view["phase"] == "play":
            held[seat].update(_affordable(card_set, sight.view["players"][seat]))
        position = position.after(seat, GAME.bot_move(sight, LEVEL, chance, lambda: True))
        for event in position.events_for(seat):
            if event["type"] in NAMED_BY:
                used[seat].add(event[NAMED_BY[event["type"]]])
    assert position.result
    return Played(fixture, position.result.winners, position.view(0)["turn_number"], held, used)


def _affordable(card_set: CardSet, player: Json) -> Iterator[str]:
    """A card counts even if it has no legal target: that is a fault of the card's."""
    for item in (*player["hand"], *player["skills"]):
        card = card_set.by_name.get(item["name"])
        if card and card.cost <= player["energy"]:
            yield card.name
