"""The public rooms and the number of people online."""

from typing import TYPE_CHECKING

from django.db.models import Exists, OuterRef

from games.interface import Json
from rooms.lobby.state import Role, RoomState, read_states
from rooms.models import Clock, Member, Presence, Room
from rooms.sockets import frames

if TYPE_CHECKING:
    from rooms.node import Node
    from rooms.sockets.consumer import Socket

# Of each kind, waiting and playing.
ROOMS_IN_HALL = 15
ROOMS_IN_LIST = 100


def public_rooms(game: str | None, most: int) -> list[RoomState]:
    """Those with a player connected: the waiting ones, then those in play, newest first."""
    here = Member.objects.filter(
        room=OuterRef("pk"), player=True, visitor__isnull=False, away_since=None
    )
    rooms = Room.objects.filter(Exists(here), public=True).order_by("-pk")
    if game:
        rooms = rooms.filter(game=game)
    playing = Exists(Clock.objects.filter(pk=OuterRef("match")))
    ids = [
        pk
        for kind in (~playing, playing)
        for pk in rooms.filter(kind).values_list("pk", flat=True)[:most]
    ]
    return [state for state in read_states(ids).values() if state]


class Hall:
    """Read once a second and encoded once, however many rooms change and however many look."""

    def __init__(self, node: "Node") -> None:
        self.node = node
        self.sockets: set[Socket] = set()
        self._rooms: list[RoomState] = []
        self._online = 0

    async def enter(self, socket: "Socket") -> Json:
        if not self.sockets:  # nobody kept it fresh
            await self._read()
        self.sockets.add(socket)
        return self._describe()

    async def refresh(self) -> None:
        if self.sockets and await self._read():
            frame = frames.event("hall", self._describe())
            for socket in self.sockets:
                socket.push_later(frame)

    async def _read(self) -> bool:
        before = self._rooms, self._online
        self._rooms, self._online = await self.node.database.run(_stored)
        return before != (self._rooms, self._online)

    def _describe(self) -> Json:
        role, now = Role(signed_in=True), self.node.time.now()
        return {"rooms": [room.describe(role, now) for room in self._rooms], "online": self._online}


def _stored() -> tuple[list[RoomState], int]:
    online = Presence.objects.values("visitor").distinct().count()
    return public_rooms(None, ROOMS_IN_HALL), online
