"""Moves rooms on when their time comes, whether or not anybody is connected here."""

import asyncio

from games import catalog
from rooms.lobby.formats import open_table
from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Room, is_live
from rooms.realtime.runtime import Runtime

LOOK_AHEAD_MS = 1000  # the time between two sweeps
MOST_PER_SWEEP = 100


async def sweep(rooms: LiveRooms, runtime: Runtime) -> None:
    database, tasks, time = runtime

    async def move_on_later(room_id: int, due_at: int) -> None:
        await time.sleep_until(due_at)
        rooms.move_on(room_id)

    now, overdue = time.now(), []
    for room_id, due_at in await database.run(_due_by, now + LOOK_AHEAD_MS):
        if due_at <= now:
            overdue.append(rooms.move_on(room_id))
        elif room_id in rooms.held:  # other processes leave it to those that hold it
            tasks.spawn(move_on_later(room_id, due_at))
    await asyncio.gather(*overdue, return_exceptions=True)  # `tasks` reports them


def _due_by(time: int) -> list[tuple[int, int]]:
    due = Room.objects.filter(~is_live("match"), due_at__lte=time, game__in=catalog.names())
    times = {room.pk: room.due_at or 0 for room in due.order_by("due_at")[:MOST_PER_SWEEP]}
    at_once = open_table.released().values_list("room", flat=True)[:MOST_PER_SWEEP]
    return list((times | dict.fromkeys(at_once, 0)).items())
