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
    effect: float = 0.0  # on its own chance, against a bot's move, as the mover could expect it


class Review(msgspec.Struct, frozen=True):
    start: float  # seat 0's chance after the deal
    moves: tuple[Move, ...] = ()
    cpu_seconds: float = 0.0
    cut_short: bool = False  # a limit kept some move from being judged


class Swing(TypedDict):
    """The three sum to seat 0's last chance less its first."""

    decisions: Annotated[float, "How much better seat 0 moved than seat 1, by what each could see."]
    cards: Annotated[float, "What was drawn, and what hidden cards turned out to be."]
    forfeits: Annotated[float, "Timeouts, giving up and leaving."]


def judged(ply: int, seat: int, verdict: Verdict) -> Move:
    """Its chance and its effect are yet to be filled in."""
    best = msgspec.json.decode(msgspec.json.encode(verdict.best))
    return Move(ply, seat, 0, round(verdict.loss, DIGITS), best, verdict.missed_win)


def costliest(moves: Iterable[Move], seat: int) -> list[int]:
    """Plies, the worst first. A missed win leads, however good the position stayed."""
    mistakes = [move for move in moves if move.seat == seat and move.loss]
    mistakes.sort(key=lambda move: (move.missed_win, move.loss), reverse=True)
    return [move.ply for move in mistakes[:NAMED]]


def swing(review: Review) -> Swing:
    decisions = forfeits = 0.0
    last = review.start
    for move in review.moves:
        decisions += -move.effect if move.seat else move.effect
        if move.best is None:
            forfeits += move.chance - last
        last = move.chance
    return {
        "decisions": round(decisions, DIGITS),
        "cards": round(last - review.start - decisions - forfeits, DIGITS),
        "forfeits": round(forfeits, DIGITS),
    }
