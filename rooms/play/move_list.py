"""A match's entries as one viewer saw them. They are replayed, so no process has to keep them."""

from games import catalog
from games.interface import Json, Viewer
from games.position import Position, read_logged
from matches.models import Match
from rooms.play.log import Logged

MOST_AT_ONCE = 500


def seen_by(viewer: Viewer, match: Match, log: list[Logged], after: int) -> list[Json]:
    game = catalog.rules(match.game, match.rules_version)
    position, entries = Position.deal(game, bytes(match.seed), match.setup), []
    for entry in log[: after + MOST_AT_ONCE]:
        position = position.after(entry.seat, read_logged(game, entry.action))
        if entry.ply > after:
            entries.append({"ply": entry.ply, "events": position.events_for(viewer)})
    return entries
