"""A finished match's log, and the frames that it makes."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TypedDict

import msgspec

from games.catalog import rules
from games.interface import Json, Viewer
from games.position import Position, read_logged
from matches import history
from matches.models import Match
from matches.recording import to_datetime

Row = tuple[int, int | None, str, int]


class EntryShape(TypedDict):
    ply: int
    seat: int | None
    action: Json
    time: datetime


class LogShape(TypedDict):
    match: history.MatchShape
    rules_version: int
    setup: Json
    entries: list[EntryShape]


class FrameShape(TypedDict):
    ply: int
    turn: int | None
    events: list[Json]
    view: Json
    time: datetime


def read_log(match: Match) -> list[Row]:
    return list(match.entries.order_by("ply").values_list("ply", "seat", "action", "at"))


def describe_log(match: Match, viewer_id: int | None = None) -> LogShape:
    """What `verify_match` reads. `match` comes from `history.records()`."""
    entries: list[EntryShape] = [
        {"ply": ply, "seat": seat, "action": msgspec.json.decode(action), "time": to_datetime(at)}
        for ply, seat, action, at in read_log(match)
    ]
    return {
        "match": history.describe(match, viewer_id),
        "rules_version": match.rules_version,
        "setup": match.setup,
        "entries": entries,
    }


def frames(match: Match, log: Sequence[Row], viewer: Viewer) -> Iterator[FrameShape]:
    game = rules(match.game, match.rules_version)
    position = Position.deal(game, bytes(match.seed), match.setup)
    yield _frame(position, viewer, match.started_at)
    for _, seat, action, at in log:
        position = position.after(seat, read_logged(game, action))
        yield _frame(position, viewer, to_datetime(at))


def _frame(position: Position, viewer: Viewer, time: datetime) -> FrameShape:
    return {
        "ply": position.ply,
        "turn": position.turn,
        "events": position.events_for(viewer),
        "view": position.view(viewer),
        "time": time,
    }
