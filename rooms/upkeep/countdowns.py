"""Moves open tables on when their time comes, whether or not anybody is connected here."""

import asyncio
from typing import TYPE_CHECKING

from django.db.models import Exists, OuterRef, Q

from games import catalog
from rooms.lobby import open_table
from rooms.lobby.change import Change
from rooms.models import Clock, Room
from rooms.play.deadlines import TIMER_SLACK_MS
from rooms.process.batcher import shared_runs

if TYPE_CHECKING:
    from rooms.node import Node

LOOK_AHEAD_MS = 1000  # the time between two sweeps
MOST_PER_SWEEP = 100


class Countdowns:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.sweep = shared_runs(node.tasks, self._sweep)

    async def _sweep(self) -> None:
        now = self.node.time.now()
        soon = await self.node.database.run(_due_by, now + LOOK_AHEAD_MS)
        for room_id, due_at in soon:
            if due_at > now:
                self.node.tasks.spawn(self._move_on(room_id, due_at - now + TIMER_SLACK_MS))
        await asyncio.gather(*(self._move_on(pk) for pk, due_at in soon if due_at <= now))

    async def _move_on(self, room_id: int, after_ms: int = 0) -> None:
        await asyncio.sleep(after_ms / 1000)
        await self.node.rooms.change(None, _move_on, room_id)


def _move_on(change: Change, room_id: int) -> None:
    change.lock_rooms(Q(pk=room_id))
    for room in change.rooms.values():
        open_table.move_on(room)


def _due_by(time: int) -> list[tuple[int, int]]:
    playing = Exists(Clock.objects.filter(pk=OuterRef("match")))
    due = Room.objects.filter(~playing, due_at__lte=time, game__in=catalog.names())
    return [(room.pk, room.due_at or 0) for room in due.order_by("due_at")[:MOST_PER_SWEEP]]
