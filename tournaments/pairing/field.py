"""What pairing and ranking are given: who has entered, and who has met whom."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class Outcome(StrEnum):
    FIRST = "first"  # the first player has won, or had a bye
    SECOND = "second"
    DRAW = "draw"
    NEITHER = "neither"  # both have lost


class Contestant(NamedTuple):
    id: int
    seed: int  # 1 is the best. Latecomers follow those who were there at the start.
    active: bool = True  # or else they have left, and are paired no more
    disqualified: bool = False  # then they are not active either, and rank last


class Board(NamedTuple):
    """A pairing. `first` takes the first seat, and has a bye if there is no `second`."""

    round: int  # from 1
    number: int  # from 1. In a knockout it is a place in the bracket, so some may be missing.
    first: int
    second: int | None
    outcome: Outcome | None = None  # None until it is decided
    played: bool = False  # or else it is a bye, a forfeit, or not yet begun


class Field(NamedTuple):
    format: Format
    contestants: Sequence[Contestant]  # by seed
    boards: Sequence[Board]  # of all rounds so far, in order
    apart: frozenset[frozenset[int]] = frozenset()  # players with a block between them
