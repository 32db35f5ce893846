"""How good a hand is among all that its deck can deal."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from games.jinhua.cards import HAND_SIZE, RANKS_OF_DECK
from games.jinhua.hands import Strength, strength

# By the number of different ranks: suits that stand for others, and for how many.
SUITINGS = {1: {"CDH": 4}, 2: {"CDH": 24}, 3: {"CDH": 60, "CCC": 4}}


def share_beaten(cards: Sequence[str], deck: str) -> float:
    return _shares(deck)[strength(cards)]


@cache
def _shares(deck: str) -> dict[Strength, float]:
    """Counts by ranks, since ranking every hand would hold up the event loop."""
    counts: Counter[Strength] = Counter()
    for ranks in combinations_with_replacement(RANKS_OF_DECK[deck], HAND_SIZE):
        for suits, ways in SUITINGS[len(set(ranks))].items():
            counts[strength([rank + suit for rank, suit in zip(ranks, suits, strict=True)])] += ways
    shares, beaten, total = {}, 0, counts.total()
    for hand in sorted(counts):
        shares[hand] = beaten / total
        beaten += counts[hand]
    return shares
