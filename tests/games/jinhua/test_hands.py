from collections import Counter
from itertools import combinations, pairwise

import pytest

from games.jinhua.bots.odds import share_beaten
from games.jinhua.cards import new_deck
from games.jinhua.hands import Kind, strength


def of(text):
    return strength(text.split())


@pytest.mark.parametrize(
    ("deck", "counts"),
    [
        ("full", [52, 48, 1096, 720, 3744, 16440]),
        ("short", [32, 24, 200, 360, 1344, 3000]),
    ],
)
def test_all_hands_fall_into_the_known_counts(deck, counts):
    kinds = Counter(strength(hand).kind for hand in combinations(new_deck(deck), 3))
    assert [kinds[kind] for kind in sorted(Kind, reverse=True)] == counts


def test_hands_rank_in_this_order():
    best_first = [
        *("AS AH AD", "2S 2H 2D"),
        *("AS KS QS", "4S 3S 2S", "AS 2S 3S"),
        *("AS KS JS", "AS KS 2S", "AS QS JS", "5S 3S 2S"),
        *("AS KH QD", "4S 3H 2D", "3S AH 2D"),
        *("AS AH 3D", "AS AH 2D", "KS KH AD", "3S 3H 2D", "2S 2H AD"),
        *("AS KH JD", "AS KH 2D", "AS 4H 2D", "KS QH TD", "5S 3H 2D"),
    ]
    assert [pair for pair in pairwise(best_first) if of(pair[0]) <= of(pair[1])] == []


def test_suits_break_no_tie():
    assert of("AS KS 9S") == of("AC KC 9C")
    assert of("9S 9H 2S") == of("9C 9D 2D")


def test_the_short_deck_has_no_low_straight():
    assert of("AS 7H 8D").kind == Kind.HIGH_CARD


@pytest.mark.parametrize("hand", ["7S 8H TD", "AS 7H 8D", "QS QH 7D", "9S TS JS"])
def test_the_bots_odds_match_a_count_of_every_hand(hand):
    everything = list(map(strength, combinations(new_deck("short"), 3)))
    beaten = sum(other < of(hand) for other in everything)
    assert share_beaten(hand.split(), "short") == beaten / len(everything)
