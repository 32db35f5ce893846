"""What is told of a review."""

from datetime import datetime
from typing import Annotated, TypedDict

import msgspec

from accounts.models import User
from games.interface import Json
from games.review import summary
from matches.models import MatchReview

SEATS = (0, 1)
# Users take turns, so a longer line moves more slowly, and reading it faster only slows matches.
POLL_MS_PER_USER = 1000
SLOWEST_POLL_MS = 30_000


class ReviewProgressShape(TypedDict):
    done: Annotated[int, "Entries of the log."]
    total: int


class ReviewedMoveShape(TypedDict):
    ply: int
    seat: int | None
    chance: Annotated[float, "Seat 0's chance of winning after it, from 0 to 1."]
    loss: Annotated[float, "How much of their own chance the mover gave away. 0 if no mistake."]
    best: Annotated[Json | None, "The best action. Null if the entry is no move, as a timeout is."]
    missed_win: Annotated[bool, "The mover could have won in that turn."]
    effect: Annotated[float, "What it added to the mover's chance, against a steady bot's move."]


class ReviewShape(TypedDict):
    status: Annotated[str, ("waiting", "done")]
    progress: ReviewProgressShape
    poll_ms: Annotated[int | None, "How long to wait before reading it again. Null once done."]
    start: Annotated[float | None, "Seat 0's chance after the deal."]
    moves: Annotated[list[ReviewedMoveShape], "One for each entry of the log, once it is done."]
    costliest: Annotated[list[list[int]], "For each seat, up to three plies, the worst first."]
    swing: summary.Swing | None
    cut_short: Annotated[bool, "A limit on time kept some move from being judged."]


class AskedShape(TypedDict):
    match: str
    asked_at: datetime


def waiting(done: int, total: int, users_in_line: int) -> ReviewShape:
    return {
        "status": "waiting",
        "progress": {"done": done, "total": total},
        "poll_ms": min(max(users_in_line, 1) * POLL_MS_PER_USER, SLOWEST_POLL_MS),
        "start": None,
        "moves": [],
        "costliest": [[] for _ in SEATS],
        "swing": None,
        "cut_short": False,
    }


def finished(findings: str) -> ReviewShape:
    review = msgspec.json.decode(findings, type=summary.Review)
    return {
        "status": "done",
        "progress": {"done": len(review.moves), "total": len(review.moves)},
        "poll_ms": None,
        "start": review.start,
        "moves": msgspec.to_builtins(list(review.moves)),
        "costliest": [summary.costliest(review.moves, seat) for seat in SEATS],
        "swing": summary.swing(review),
        "cut_short": review.cut_short,
    }


def asked_by(user: User) -> list[AskedShape]:
    """For the download of their data."""
    own = MatchReview.objects.filter(asked_by=user).order_by("pk")
    rows = own.values_list("match__public_id", "created_at")
    return [{"match": match, "asked_at": asked_at} for match, asked_at in rows]
