"""A match's entries as one viewer saw them. They are replayed, so no process has to keep them."""

from collections.abc import Iterator
from itertools import islice

import msgspec

from games import catalog
from games.interface import Json, Viewer
from games.position import Position, read_logged
from matches.models import Match
from rooms.play.log import Logged

MOST_AT_ONCE = 500
MOST_BYTES = 512 * 1024  # daphne sends no frame of more than 1 MiB.


def seen_by(
    viewer: Viewer, match: Match, log: list[Logged], after: int, views: bool = False
) -> list[Json]:
    """With `views`, the list begins at `after` itself, whose position the next entry changes."""
    first = after if views else after + 1
    entries: list[Json] = []
    size = 0
    for position in islice(_positions(match, log), first, first + MOST_AT_ONCE):
        entry = {"ply": position.ply, "events": position.events_for(viewer)}
        if views:
            entry |= {"turn": position.turn, "view": position.view(viewer)}
        size += len(msgspec.json.encode(entry))
        if entries and size > MOST_BYTES:
            break
        entries.append(entry)
    return entries


def _positions(match: Match, log: list[Logged]) -> Iterator[Position]:
    game = catalog.rules(match.game, match.rules_version)
    position = Position.deal(game, bytes(match.seed), match.setup)
    yield position
    for entry in log:
        position = position.after(entry.seat, read_logged(game, entry.action))
        yield position
