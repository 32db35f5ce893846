"""A finished match's log, and the frames that it makes."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from games.catalog import rules
from games.interface import Viewer
from games.position import Position, read_logged
from matches import history
from matches.models import Match
from matches.recording import to_datetime

Row = tuple[int, int | None, str, int]


def read_log(match: Match) -> list[Row]:
    return list(match.entries.order_by("ply").values_list("ply", "seat", "action", "at"))


def describe_log(match: Match) -> dict[str, Any]:
    """What `verify_match` reads. `match` comes from `history.records()`."""
    entries = [
        {"ply": ply, "seat": seat, "action": msgspec.json.decode(action), "time": to_datetime(at)}
        for ply, seat, action, at in read_log(match)
    ]
    return {
        "match": history.describe(match),
        "rules_version": match.rules_version,
        "setup": match.setup,
        "entries": entries,
    }


def frames(match: Match, log: Sequence[Row], viewer: Viewer) -> Iterator[dict[str, Any]]:
    game = rules(match.game, match.rules_version)
    position = Position.deal(game, bytes(match.seed), match.setup)
    yield _frame(position, viewer) | {"time": match.started_at}
    for _, seat, action, at in log:
        position = position.after(seat, read_logged(game, action))
        yield _frame(position, viewer) | {"time": to_datetime(at)}


def _frame(position: Position, viewer: Viewer) -> dict[str, Any]:
    return {
        "ply": position.ply,
        "turn": position.turn,
        "events": position.events_for(viewer),
        "view": position.view(viewer),
    }
