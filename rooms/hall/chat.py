"""Hands newly stored chat lines and moderators' notices to the sockets of this process."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from accounts.models import Block
from rooms.models import Line, Notice
from rooms.process.feed import Feed
from rooms.sockets import frames

if TYPE_CHECKING:
    from rooms.node import Node
    from rooms.sockets.consumer import Socket

_Spoken = tuple[Line, set[int]]  # with those who have blocked its speaker


class Chat:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.lines = Feed(node, Line, _load_lines, self._deliver_line)
        self.notices = Feed(node, Notice, _load_notices, self._deliver_notice)

    async def spoken(self) -> None:
        self.node.doorbell.ring().chat = True
        await self.lines.catch_up()

    def _deliver_line(self, spoken: _Spoken) -> None:
        line, deaf = spoken
        frame = frames.event("say" if line.room else "shout", line.describe())
        for socket in self._audience(line.room):
            visitor = socket.visitor
            if visitor and visitor.id not in deaf and not (line.aside and visitor.seated):
                socket.push_later(frame)

    def _deliver_notice(self, notice: Notice) -> None:
        sockets: Iterable[Socket] = self.node.visitors.sockets
        if notice.user:
            visitor = self.node.visitors.here.get(notice.user)
            sockets = visitor.sockets if visitor else ()
        frame = frames.event(notice.event, notice.args)
        for socket in sockets:
            socket.push_later(frame)

    def _audience(self, room_id: int | None) -> Iterable["Socket"]:
        if room_id is None:
            hall = self.node.hall.sockets
            sockets = self.node.visitors.sockets
            return (s for s in sockets if s in hall or (s.visitor and s.visitor.room is None))
        room = self.node.rooms.held.get(room_id)
        return (socket for visitor in (room.visitors if room else ()) for socket in visitor.sockets)


def _load_lines(ids: set[int]) -> list[_Spoken]:
    lines = list(
        Line.objects.filter(pk__in=ids, hidden=False).select_related("user").order_by("pk")
    )
    blockers = defaultdict(set)
    for block in Block.objects.filter(blocked__in={line.user_id for line in lines}):
        blockers[block.blocked_id].add(block.blocker_id)
    return [(line, blockers[line.user_id]) for line in lines]


def _load_notices(ids: set[int]) -> list[Notice]:
    return list(Notice.objects.filter(pk__in=ids).order_by("pk"))
