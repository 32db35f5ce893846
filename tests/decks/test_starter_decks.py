"""The starter decks that a set gets by itself."""

from random import Random

import pytest

from games.warbands import deck_rules
from tests.games.warbands.printing import card_set


def lines(count, heroes):
    chance = Random(count)
    for number in range(count):
        hero = f"Hero {number // 2 % heroes}" if heroes and number % 2 else ""
        cost = chance.randint(0, 10)
        if number % 3 == 2:
            yield f"Card {number} | spell | {cost} | | | {hero} | | Draw a card."
        else:
            yield f"Card {number} | creature | {cost} | {cost} | {cost + 1} | {hero}"


@pytest.mark.parametrize(
    ("count", "heroes", "deck_size", "copies"),
    [(1, 0, 60, 60), (10, 0, 10, 1), (40, 0, 10, 60), (60, 0, 60, 1), (200, 20, 30, 2)],
)
def test_every_hero_gets_a_legal_and_varied_deck(count, heroes, deck_size, copies):
    content = card_set(*lines(count, heroes), deck_size=deck_size, copies=copies)
    decks = content.starter_decks.values()
    assert len(content.cards) == count
    assert [deck.hero for deck in decks] == list(content.heroes)
    for deck in decks:
        assert deck_rules.problems(content, deck) == []
        held = [content.by_name[name] for name, times in deck.cards.items() for _ in range(times)]
        assert len(deck.cards) >= min(count, deck_size // 2)
        assert any(card.hero for card in held) == bool(heroes)
        assert sum(card.type == "spell" for card in held) <= deck_size / 2
        if count > 1 and count * copies > 2 * deck_size:  # it has a choice
            assert sum(card.cost <= 3 for card in held) >= deck_size / 2


@pytest.mark.parametrize(("count", "heroes"), [(30, 0), (40, 3), (60, 4)])
def test_the_decks_of_a_small_set_hold_every_card_between_them(count, heroes):
    content = card_set(*lines(count, heroes), deck_size=30, copies=2)
    held = {name for deck in content.starter_decks.values() for name in deck.cards}
    assert held == content.by_name.keys()
