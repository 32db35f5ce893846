"""A match's entries as one viewer saw them. They are replayed, so no process has to keep them."""

import msgspec

from games import catalog
from games.interface import Json, Viewer
from games.position import Position, read_logged
from matches.models import Match
from rooms.play.log import Logged

MOST_AT_ONCE = 500
MOST_BYTES = 512 * 1024  # of events. daphne sends no frame of more than 1 MiB.


def seen_by(viewer: Viewer, match: Match, log: list[Logged], after: int) -> list[Json]:
    game = catalog.rules(match.game, match.rules_version)
    position, size = Position.deal(game, bytes(match.seed), match.setup), 0
    entries: list[Json] = []
    for entry in log[: after + MOST_AT_ONCE]:
        position = position.after(entry.seat, read_logged(game, entry.action))
        if entry.ply > after:
            events = position.events_for(viewer)
            size += len(msgspec.json.encode(events))
            if entries and size > MOST_BYTES:
                break
            entries.append({"ply": entry.ply, "events": events})
    return entries
