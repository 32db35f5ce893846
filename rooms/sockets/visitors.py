"""Who is connected to this process."""

import secrets
from typing import TYPE_CHECKING

from accounts import sanctions
from rooms.models import Presence
from rooms.process.batcher import shared_runs
from rooms.process.database import differences
from rooms.sockets.wire import Close
from rooms.upkeep import presence

if TYPE_CHECKING:
    from rooms.lobby.live_room import LiveRoom
    from rooms.node import Node
    from rooms.sockets.consumer import Socket


class Visitor:
    """A user with all their sockets on this process, or one socket that has not signed in."""

    __slots__ = ("id", "member_id", "room", "seated", "sockets")

    def __init__(self, visitor_id: int) -> None:
        self.id = visitor_id
        self.sockets: list[Socket] = []
        self.room: LiveRoom | None = None
        self.seated = False
        self.member_id = -1  # of their latest membership

    @property
    def signed_in(self) -> bool:
        return self.id > 0

    @property
    def listening(self) -> bool:
        return any(socket.listening for socket in self.sockets)

    def send(self, frame: bytes) -> None:
        for socket in self.sockets:
            if self.seated:
                socket.push(frame)
            else:
                socket.push_later(frame)


class Visitors:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.here: dict[int, Visitor] = {}
        self.sockets: set[Socket] = set()
        self._unrecorded: set[int] = set()  # who came or went since presence was last stored
        self.record_presence = shared_runs(node.tasks, self._record_presence)
        self._registrations = 0

    def attach(self, socket: "Socket", user_id: int | None) -> Visitor:
        self.detach(socket)
        visitor_id = user_id or -1 - secrets.randbits(62)
        if visitor_id not in self.here:
            self.here[visitor_id] = Visitor(visitor_id)
            self._unrecorded.add(visitor_id)
        socket.visitor = self.here[visitor_id]
        socket.visitor.sockets.append(socket)
        return socket.visitor

    def detach(self, socket: "Socket") -> None:
        visitor, socket.visitor = socket.visitor, None
        if visitor is None:
            return
        visitor.sockets.remove(socket)
        if not visitor.sockets:
            del self.here[visitor.id]
            if visitor.room:
                visitor.room.release(visitor)
            self._unrecorded.add(visitor.id)
            self.node.tasks.spawn(self.record_presence())

    async def _record_presence(self) -> None:
        """Store all comings and goings so far."""
        node = self.node
        if self._registrations != node.heartbeat.registrations:
            self._registrations = node.heartbeat.registrations
            self._unrecorded.update(self.here)
        if not self._unrecorded:
            return
        changed, self._unrecorded = self._unrecorded, set()
        came = changed & self.here.keys()
        try:
            process, now = node.heartbeat.process_id, node.time.now()
            room_ids = await node.database.run(
                presence.record, process, came, changed - came, now, sent_away=node.stopping
            )
        except BaseException:
            self._unrecorded |= changed
            raise
        await node.rooms.changed(room_ids)
        for visitor in filter(None, map(self.here.get, came)):
            if visitor.listening:  # no `hello` follows: this process had been given up for dead
                node.tasks.spawn(node.rooms.resume(visitor))

    async def close_signed_out(self) -> None:
        sign_ins = {socket.sign_in_id: 1 for socket in self.sockets if socket.sign_in_id}
        ended, shut_out = await self.node.database.run(
            _standing, sign_ins, self.node.heartbeat.process_id
        )
        if ended or shut_out:
            for socket in list(self.sockets):
                if socket.sign_in_id in ended:
                    socket.close(Close.SIGN_IN_ENDED)
                elif socket.visitor and socket.visitor.id in shut_out:
                    socket.close(Close.BANNED)


def _standing(sign_ins: dict[int, int], process: int) -> tuple[set[int], set[int]]:
    """The sign-ins that have ended, and the users here who may no longer play."""
    if not sign_ins:
        return set(), set()
    here = Presence.objects.filter(process=process).values_list("visitor", flat=True)
    shut_out = {pk for users in sanctions.shut_out() for pk in here.filter(visitor__in=users)}
    # Read second: deleting an account does both, and its sockets should hear that it ended.
    ended = differences(sign_ins, "(SELECT id, 1 AS found FROM accounts_signin)", "id", "found")
    return set(ended), shut_out
