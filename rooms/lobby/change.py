"""One transaction on rooms. It locks what it touches, and reports the rooms as it left them."""

import logging
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, TypeVar

from django.db import IntegrityError, transaction
from django.dispatch import Signal

from accounts import sql
from accounts.refusals import Refusal
from matches.signals import tournament_match_changed
from rooms.lobby.formats import format_of
from rooms.lobby.locked_room import ClockFirstError, LockedRoom
from rooms.lobby.seating import Role
from rooms.lobby.standing import Standing
from rooms.lobby.state import RoomState
from rooms.lobby.state_reader import read_states
from rooms.models import Clock, Member, Receipt, Room
from rooms.realtime.queries import lock
from rooms.realtime.time import DatabaseTime

logger = logging.getLogger(__name__)

T = TypeVar("T")
ATTEMPTS = 8
RECEIPT_KEPT_MS = 24 * 3600 * 1000

# Sent inside the transaction, with `room` and `now`, until the room's first match has started.
# Not for a tournament's room.
reserved_room_changed = Signal()


class RaceLostError(Exception):
    """Something changed before it was locked, so the transaction starts again."""


class Change:
    def __init__(self, visitor: int, time: DatabaseTime) -> None:
        self.visitor = visitor
        self.user_id = visitor if visitor > 0 else None
        self.time = time
        self.now = time.now()
        self.rooms: dict[int, LockedRoom] = {}
        self.member: Member | None = None  # the caller, once `lock` has run
        self._clocks: Collection[int] = ()

    @cached_property
    def standing(self) -> Standing:
        """The caller's, as it was when first asked for."""
        return Standing.of(self.visitor)

    def lock_clocks(self, match_ids: Collection[int]) -> None:
        if match_ids:
            self._clocks = lock(Clock.objects.filter(pk__in=match_ids))

    def lock(self, other: int | None = None) -> None:
        """Lock the caller's room and `other`, in id order."""
        own = "SELECT room_id FROM rooms_member WHERE visitor = %s"
        self._lock_where(f"id IN (%s, ({own}))", other, self.visitor)
        players = (member for room in self.rooms.values() for member in room.players)
        self.member = next((m for m in players if m.visitor == self.visitor), None)
        if self.member is None and self.standing.in_a_room:
            self.member = next(iter(sql.load(Member, "visitor = %s", self.visitor)), None)
        if self.member and self.member.room_id not in self.rooms:
            raise RaceLostError

    def lock_rooms(self, room_ids: Collection[int]) -> None:
        self._lock_where("id {in}", list(room_ids))

    def _lock_where(self, where: str, *params: object) -> None:
        for row in sql.load(Room, where + " ORDER BY id {for_update}", *params):
            self.rooms[row.pk] = LockedRoom(row, self.time)
            self.rooms[row.pk].clock_is_locked = row.match_id in self._clocks

    def own_room(self) -> tuple[LockedRoom, Member]:
        self.lock()
        if self.member is None:
            raise Refusal("not_in_room")
        return self.rooms[self.member.room_id], self.member

    def role_in(self, room: LockedRoom) -> Role:
        own = self.member if self.member and self.member.room_id == room.row.pk else None
        seat, reserved_seat = own.seat if own else None, room.reserved_seat(self.user_id)
        is_host = self.user_id == room.host_id
        return Role(bool(own), bool(self.user_id), is_host, seat, reserved_seat)

    def finish(self) -> dict[int, RoomState | None]:
        for room in self.rooms.values():
            if room.changed:
                format_of(room).move_on(room)
            if room.changed and room.reserved and not (room.row.match_id or room.pairing):
                reserved_room_changed.send(None, room=room, now=self.now)
            if room.deleted and (terms := room.pairing) and not terms.over:  # so it gets another
                tournament_match_changed.send(
                    None, tournament=terms.tournament, series=terms.series
                )
            if room.changed and not room.deleted:
                room.store(self.now)
        gone = {pk for pk, room in self.rooms.items() if room.deleted}
        return dict.fromkeys(self.rooms) | read_states(self.rooms.keys() - gone)


def commit(
    visitor: int, time: DatabaseTime, steps: Callable[..., T], *args: Any
) -> tuple[T, dict[int, RoomState | None]]:
    """Run `steps(change, *args)`. If a constraint objects, a retry sees who won the race."""
    clocks: list[int] = []
    for attempts_left in reversed(range(ATTEMPTS)):
        change = Change(visitor, time)
        try:
            with transaction.atomic():
                change.lock_clocks(clocks)
                result = steps(change, *args)
                states = change.finish()
            break
        except (IntegrityError, RaceLostError, ClockFirstError) as error:
            if not attempts_left:
                raise
            if isinstance(error, ClockFirstError):
                clocks.append(error.match_id)
    for pk, room in change.rooms.items():
        if room.started and (state := states[pk]):
            users = ",".join(player.username for player in state.seated)
            logger.info("match=%s users=%s started in room %s", room.started, users, pk)
    return result, states


def move_on(change: Change, room_id: int) -> None:
    """Let a room's format do what has come due."""
    change.lock_rooms([room_id])
    for room in change.rooms.values():
        format_of(room).move_on(room)


def once(change: Change, key: str, steps: Callable[..., object], *args: Any) -> None:
    """Run `steps`, unless the caller has already had a change committed under this key."""
    # First, so that a repeat which races this one waits for it.
    new = "INSERT INTO rooms_receipt (visitor, key, at) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"
    if sql.execute(new, change.visitor, key, change.now):
        steps(change, *args)
    else:
        change.lock()  # so that the answer tells how their room stands now


def forget_receipts(now: int) -> None:
    Receipt.objects.filter(at__lt=now - RECEIPT_KEPT_MS).delete()
