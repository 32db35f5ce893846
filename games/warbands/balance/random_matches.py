"""The matches of a designer's report. A seed and a match's number decide all of it."""

from collections import Counter
from itertools import islice
from math import ceil
from random import Random

import msgspec

from games.interface import HasTime
from games.warbands.balance.matches import GAME, LEVEL, Fixture, deal
from games.warbands.cards import Card, CardSet, Deck
from games.warbands.state import State

# Matches in a row between the same heroes. Cards are compared within such pairings, so each needs
# several however many heroes there are.
RUN = 10
USUAL_COPIES = 2  # where a set allows more, a deck of a few cards would be unlike anybody's
EARLY_CARDS = 10
MULLIGANS = 2
BROKEN_OFF = "broken_off"


class Outcome(msgspec.Struct, frozen=True, array_like=True):
    points: float  # of seat 0
    turns: int
    ending: str  # the result's reason, or BROKEN_OFF
    early: tuple[list[int], ...]  # by seat, its first cards, as places in the set's `cards`


def deck_cards(card_set: CardSet) -> dict[int, Card]:
    """Those that a deck may hold, by their places in the set's `cards`."""
    cards = enumerate(card_set.cards)
    return {place: card for place, card in cards if card.type in ("creature", "spell")}


def early_cards(card_set: CardSet) -> int:
    return min(EARLY_CARDS, card_set.rules.deck_size // 2)


def heroes_of(card_set: CardSet, number: int) -> tuple[str, str]:
    """By seat. Each hero meets each other one in turn, and a lone hero plays itself."""
    heroes = card_set.heroes
    lap, first = divmod(number // RUN, len(heroes))
    second = first + 1 + lap % max(1, len(heroes) - 1)
    return heroes[first], heroes[second % len(heroes)]


def fixture(card_set: CardSet, seed: str, number: int) -> Fixture:
    """Decks come from the two ends of one shuffled pile, so they differ as much as they can."""
    pile = list(deck_cards(card_set).values())
    Random(f"decks/{seed}/{number}").shuffle(pile)
    first, second = heroes_of(card_set, number)
    decks = _deck(card_set, first, pile), _deck(card_set, second, pile[::-1])
    return Fixture(f"{seed}/{number}", decks)


def _deck(card_set: CardSet, hero: str, pile: list[Card]) -> Deck:
    rules, names = card_set.rules, [card.name for card in pile if card.hero in ("", hero)]
    each = min(rules.copies, max(USUAL_COPIES, ceil(rules.deck_size / len(names))))
    copies = (name for name in names for _ in range(each))
    return Deck(hero, dict(Counter(islice(copies, rules.deck_size))))


def play(card_set: CardSet, seed: str, number: int, has_time: HasTime = lambda: True) -> Outcome:
    """A match that runs out of time is a draw."""
    match = fixture(card_set, seed, number)
    chance = Random(match.seed)
    position = deal(card_set, match, chance)
    early: tuple[list[int], ...] = ([], [])
    while (seat := position.turn) is not None and has_time():
        action = GAME.bot_move(position.sight(seat), LEVEL, chance, lambda: True)
        position = position.after(seat, action)
        if position.ply == MULLIGANS:
            early = _first_cards(card_set, position.state)
    result = position.result
    points = float(0 in result.winners) if result and result.winners else 0.5
    ending = result.reason if result else BROKEN_OFF
    return Outcome(points, position.state.turn_number, ending, early)


def _first_cards(card_set: CardSet, state: State) -> tuple[list[int], ...]:
    """They are settled before anybody plays, unlike the cards drawn, which depend on the match."""
    places = {card.name: place for place, card in enumerate(card_set.cards)}
    orders = ([*(held.card for held in player.hand), *player.deck] for player in state.players)
    return tuple([places[card.name] for card in order[: early_cards(card_set)]] for order in orders)
