"""Which hand beats which."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from games.jinhua.cards import rank

ACE_TWO_THREE = (14, 3, 2)


class Kind(IntEnum):
    HIGH_CARD = 1
    PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    STRAIGHT_FLUSH = 5
    THREE_OF_A_KIND = 6


class Strength(NamedTuple):
    """The greater one wins, and equal ones tie."""

    kind: Kind
    ranks: tuple[int, ...]


def strength(cards: Sequence[str]) -> Strength:
    high, middle, low = ranks = tuple(sorted(map(rank, cards), reverse=True))
    if high == low:
        return Strength(Kind.THREE_OF_A_KIND, ranks)
    if middle in (high, low):
        return Strength(Kind.PAIR, (middle, low if middle == high else high))
    suited = len({card[1] for card in cards}) == 1
    if ranks == ACE_TWO_THREE:
        ranks = (3, 2, 1)
    if ranks[0] - ranks[2] == 2:
        return Strength(Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT, ranks)
    return Strength(Kind.FLUSH if suited else Kind.HIGH_CARD, ranks)
