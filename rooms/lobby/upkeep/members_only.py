"""Keeps everybody but members off the sockets, while the site is for members only."""

from contextlib import suppress

from django.db import transaction

from accounts.models import SiteSettings, User
from accounts.refusals import Refusal
from matches.models import Player
from rooms.lobby import membership
from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Member, Room
from rooms.play import log
from rooms.realtime.connection import Close
from rooms.realtime.connections import Connections
from rooms.realtime.runtime import Runtime
from rooms.realtime.time import DatabaseTime


class MembersOnly:
    """Holds the site's setting in memory, so that a call costs no query for it."""

    def __init__(self, connections: Connections, rooms: LiveRooms, runtime: Runtime) -> None:
        self._connections, self._rooms = connections, rooms
        self._database, _, self._time = runtime
        self._is_on: bool | None = None  # until the database has answered

    def admit(self, registered: bool) -> None:
        if not registered and self._is_on is not False:
            raise Refusal("members_only" if self._is_on else "unavailable")

    async def follow_setting(self) -> None:
        if not await self._database.run(_is_on):
            self._is_on = False
            return
        await self._close_connections()
        for guest_id in await self._database.run(_void_guests_matches, self._time):
            with suppress(Refusal):  # another process may get there first
                await self._rooms.change(guest_id, membership.leave)

    async def _close_connections(self) -> None:
        others = [c for c in self._connections.all if c.visitor_id and not c.registered]
        # A guest who registers keeps their socket.
        ids = [connection.visitor_id for connection in others if connection.sign_in_id]
        registered = await self._database.run(_registered_among, ids) if ids else set()
        self._is_on = True
        for connection in others:
            connection.registered |= connection.visitor_id in registered
            if not connection.registered:
                connection.close(Close.MEMBERS_ONLY)


def _is_on() -> bool:
    return SiteSettings.objects.filter(members_only=True).exists()


def _registered_among(user_ids: list[int]) -> set[int]:
    return set(User.objects.filter(pk__in=user_ids, guest=False).values_list("pk", flat=True))


def _void_guests_matches(time: DatabaseTime) -> list[int]:
    """Returns the guests who are in rooms. Nobody is to lose a match for being locked out.

    A slow match goes on, since its guest has days in which to register.
    """
    guests = list(Member.objects.filter(user__guest=True).values_list("user", flat=True))
    in_rooms = Room.objects.filter(members__user__in=guests).values("match")
    seats = Player.objects.filter(user__in=guests, finished_at=None, match__in=in_rooms)
    for match_id in set(seats.values_list("match", flat=True)):
        with transaction.atomic():
            log.void(match_id, time)
    return guests
