"""Hands newly stored chat lines to the sockets of this process."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rooms.models import Line
from rooms.process.batcher import Batcher
from rooms.sockets import frames

if TYPE_CHECKING:
    from rooms.node import Node
    from rooms.sockets.consumer import Socket

# Lines do not commit in the order of their ids or times, so each read overlaps the last.
OVERLAP_MS = 6000


class Chat:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self._read_at = node.time.now()
        self._seen: set[int] = set()
        self._readings: Batcher[None, None] = Batcher(node.tasks, self._hand_out)

    async def spoken(self) -> None:
        self.node.doorbell.ring().chat = True
        await self.catch_up()

    async def catch_up(self) -> None:
        await self._readings.submit(None)

    async def _hand_out(self, _: object) -> None:
        now, since = self.node.time.now(), self._read_at - OVERLAP_MS
        self._seen, lines = await self.node.database.run(_read, since, self._seen)
        self._read_at = now
        for line in lines:
            frame = frames.event("say" if line.room else "shout", line.describe())
            for socket in self._audience(line):
                socket.push_later(frame)

    def _audience(self, line: Line) -> Iterable["Socket"]:
        if line.room is None:
            hall = self.node.hall.sockets
            sockets = self.node.visitors.sockets
            return (s for s in sockets if s in hall or (s.visitor and s.visitor.room is None))
        room = self.node.rooms.held.get(line.room)
        visitors = room.visitors if room else ()
        return (s for v in visitors if not (line.aside and v.seated) for s in v.sockets)


def _read(since: int, seen: set[int]) -> tuple[set[int], list[Line]]:
    ids = set(Line.objects.filter(at__gte=since).values_list("pk", flat=True))
    return ids, list(Line.objects.filter(pk__in=ids - seen).select_related("user").order_by("pk"))
