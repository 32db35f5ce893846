from collections import Counter

import pytest

from games.warbands.cards import Deck
from games.warbands.deck_rules import fill, problems
from tests.games.warbands.printing import card_set


@pytest.fixture(scope="module")
def cards():
    return card_set(
        *(
            f"C{cost}.{n} | creature | {cost} | 1 | 1"
            for cost in range(10, 0, -1)
            for n in range(5)
        ),
        "Wolf | creature | 2 | 3 | 2 | Druid",
        "Imp | creature | 2 | 3 | 2 | Witch",
        "Cub | token | 0 | 1 | 1",
        "Mend | skill | 2 | | | | | You gain 2 life.",
    )


def test_every_problem_is_listed_with_its_card(cards):
    deck = Deck("Druid", {"Wolf": 3, "Imp": 1, "Cub": 1, "Mend": 1, "100%": 1, "C1.0": -1})
    assert [(problem.code, problem.card, str(problem)) for problem in problems(cards, deck)] == [
        ("too_many_copies", "Wolf", "Too many copies of Wolf: 3, of 2 allowed."),
        ("wrong_hero", "Imp", "Only Witch may use Imp."),
        ("not_for_decks", "Cub", "Cub is a token or a skill, which no deck may hold."),
        ("not_for_decks", "Mend", "Mend is a token or a skill, which no deck may hold."),
        ("unknown_card", "100%", "This set has no card called 100%."),
        ("bad_count", "C1.0", "The number of copies of C1.0 must be 1 or more."),
        ("too_few_cards", None, "The deck has 7 of the 30 cards that it needs."),
    ]


def test_a_deck_with_no_such_hero_and_too_many_cards_is_mended(cards):
    deck = Deck("Nobody", {card.name: 2 for card in cards.cards[:16]})
    assert [problem.code for problem in problems(cards, deck)] == ["unknown_hero", "too_many_cards"]
    assert problems(cards, fill(cards, deck)) == []


def test_filling_keeps_what_is_legal(cards):
    filled = fill(cards, Deck("Druid", {"C10.0": 5, "C9.0": 1, "Imp": 2, "Gone": 1}))
    assert problems(cards, filled) == []
    assert (filled.hero, filled.cards["C10.0"], filled.cards["C9.0"]) == ("Druid", 2, 1)
    assert fill(cards, filled) == filled


def test_filling_follows_a_cost_curve_and_prefers_the_heros_cards(cards):
    filled = fill(cards, Deck("Druid", {}))
    costs = Counter(min(cards.by_name[name].cost, 7) for name in Counter(filled.cards).elements())
    assert [costs[cost] for cost in range(1, 8)] == [4, 7, 6, 5, 4, 2, 2]
    assert filled.cards["Wolf"] == 2
