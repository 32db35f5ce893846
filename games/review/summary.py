"""A review, and what its moves add up to."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

import msgspec

from games.interface import Json
from games.review.verdict import Verdict

DIGITS = 3
NAMED = 3


class Move(msgspec.Struct, frozen=True):
    """An entry of the log. `best` is None if it is no move, such as a timeout."""

    ply: int
    seat: int | None
    chance: float  # seat 0's, after it
    loss: float = 0.0  # above 0 for a mistake, and for nothing else
    best: Json | None = None
    missed_win: bool = False


class Review(msgspec.Struct, frozen=True):
    start: float  # seat 0's chance after the deal
    moves: tuple[Move, ...] = ()
    cpu_seconds: float = 0.0
    cut_short: bool = False  # a limit kept some move from being judged


class Swing(TypedDict):
    """The three sum to seat 0's last chance less its first."""

    decisions: Annotated[float, "All that seat 1 gave away, less all that seat 0 did."]
    cards: Annotated[float, "Draws, hidden cards, and gaps between moves too small to tell."]
    forfeits: Annotated[float, "Timeouts, giving up and leaving."]


def judged(ply: int, seat: int, chance: float, verdict: Verdict) -> Move:
    best = msgspec.json.decode(msgspec.json.encode(verdict.best))
    return Move(ply, seat, chance, round(verdict.loss, DIGITS), best, verdict.missed_win)


def costliest(moves: Iterable[Move], seat: int) -> list[int]:
    """Plies, the worst first. A missed win leads, however good the position stayed."""
    mistakes = [move for move in moves if move.seat == seat and move.loss]
    mistakes.sort(key=lambda move: (move.missed_win, move.loss), reverse=True)
    return [move.ply for move in mistakes[:NAMED]]


def swing(review: Review) -> Swing:
    decisions = forfeits = 0.0
    last = review.start
    for move in review.moves:
        decisions += move.loss if move.seat else -move.loss
        if move.best is None:
            forfeits += move.chance - last
        last = move.chance
    return {
        "decisions": round(decisions, DIGITS),
        "cards": round(last - review.start - decisions - forfeits, DIGITS),
        "forfeits": round(forfeits, DIGITS),
    }
