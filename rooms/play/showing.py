"""What each viewer is sent of a table."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import TYPE_CHECKING

from games.interface import Audience, Json, Viewer
from rooms.play import aborts, clock
from rooms.sockets import frames
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.play.table import Table


def viewer_of(table: "Table", visitor: Visitor) -> Viewer:
    return table.seats.get(visitor.id, Audience.SPECTATOR)


def snapshot(table: "Table", viewer: Viewer) -> Json:
    return _frame(table, _clock(table), viewer) | {
        "game": table.match.game,
        "seat": viewer if isinstance(viewer, int) else None,
        "players": list(table.players.values()),
        "commitment": table.match.commitment,
        "rated": table.options.rated,
        "result": table.result,
        "annulled": table.annulled,
    }


def announce_start(table: "Table", visitors: Iterable[Visitor]) -> None:
    frames.broadcast_by(visitors, partial(viewer_of, table), "game_start", partial(snapshot, table))


def announce_entry(table: "Table", visitors: Collection[Visitor]) -> None:
    frame_for = partial(_frame, table, _clock(table))
    frames.broadcast_by(visitors, partial(viewer_of, table), "game_event", frame_for)
    if table.result:
        announce_result(table, visitors, "game_over")


def announce_result(table: "Table", visitors: Iterable[Visitor], event: str) -> None:
    players = list(table.players.values())
    ending = {"match": table.public_id, "result": table.result, "players": players}
    frames.broadcast(visitors, event, ending)


def announce_clock(table: "Table", visitors: Iterable[Visitor]) -> None:
    news = {"match": table.public_id, "ply": table.position.ply, "clock": _clock(table)}
    frames.broadcast(visitors, "clock_changed", news)


def _frame(table: "Table", time_left: Json | None, viewer: Viewer) -> Json:
    position = table.position
    try:
        events = frames.encoded(position.events_for(viewer))
        view = frames.encoded(position.view(viewer))
        prompt = frames.encoded(position.prompt(viewer))
    except Exception:
        table.fail(f"what {viewer} sees")
        events, view, prompt = map(frames.encoded, ([], {}, []))
    return {
        "match": table.public_id,
        "ply": position.ply,
        "events": events,
        "turn": position.turn,
        "view": view,
        "prompt": prompt,
        "clock": time_left,
        "abortable": aborts.abortable(table.match, table.players, position),
    }


def _clock(table: "Table") -> Json | None:
    return clock.describe(table.position, table.options, table.deadline, table.node.time.now())
