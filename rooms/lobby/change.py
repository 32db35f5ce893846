"""One transaction on rooms. It locks what it touches, and reports the rooms as it left them."""

import logging
from collections.abc import Callable
from typing import Any

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import Q

from games.catalog import GAMES
from games.position import Position
from matches import recording
from matches.options import Options
from rooms.lobby.state import RoomState, read_states
from rooms.models import Clock, Member, Room
from rooms.play import clock
from rooms.process.time import DatabaseTime
from rooms.refusals import Refusal

logger = logging.getLogger(__name__)

ATTEMPTS = 8


class RaceLostError(Exception):
    """Something changed before it was locked, so the transaction starts again."""


class LockedRoom:
    """A room with its players and bots. Spectators can be many, and are not loaded."""

    def __init__(self, row: Room, time: DatabaseTime, players: list[Member] | None = None) -> None:
        self.row = row
        self.time = time
        self.game = GAMES[row.game]
        self.options = msgspec.convert(row.options, Options)
        if players is None:
            players = list(row.members.filter(player=True).order_by("pk"))
        self.players = players
        self.playing = row.match_id is not None and Clock.objects.filter(pk=row.match_id).exists()
        self.changed = False
        self.deleted = False

    @property
    def seated(self) -> list[Member]:
        return sorted((m for m in self.players if m.seat is not None), key=lambda m: m.seat or 0)

    @property
    def free_seats(self) -> list[int]:
        return sorted(set(range(self.game.seats)) - {m.seat for m in self.players})

    def save(self, member: Member) -> None:
        member.save()
        if member.player and member not in self.players:
            self.players.append(member)
        self.changed = True

    def remove(self, member: Member) -> None:
        self.players = [other for other in self.players if other != member]
        member.delete()
        self.changed = True
        people = [other.user_id for other in self.players if other.user_id]
        if not people:
            self.delete()
        elif self.row.host_id not in people:
            self.row.host_id = people[0]
        if member.seat is not None and not self.deleted:
            self.ask_again()

    def ask_again(self) -> None:
        """Whoever was ready for the last opponent may be away, finding the next."""
        for member in self.players:
            if member.ready and member.user_id:
                member.ready = False
                self.save(member)

    def delete(self) -> None:
        Room.objects.filter(pk=self.row.pk).delete()
        self.deleted = True

    def start_if_due(self) -> None:
        if self.free_seats or not any(member.user_id for member in self.seated):
            return
        everybody_ready = all(member.ready for member in self.seated)
        if self.row.match_id is not None or self.row.start == Room.Start.READY:
            due = everybody_ready
        else:
            due = self.row.start == Room.Start.AUTO
        if due:
            self.start()

    def start(self) -> None:
        order = self.seated
        if self.row.match_id is not None:
            order = order[1:] + order[:1]
            # No two members may share a seat even for a moment.
            self.row.members.filter(seat__isnull=False).update(seat=None)
        for seat, member in enumerate(order):
            member.seat, member.ready = seat, member.user_id is None
            member.save(update_fields=["seat", "ready"])
        if not self.options.spectators:
            self.row.members.filter(seat=None).exclude(user=self.row.host_id).delete()

        now = self.time.now()  # not earlier: waiting for a lock must not shorten the first turn
        entrants = [recording.Entrant(member.user_id, member.bot_level) for member in order]
        match = recording.begin(
            self.game,
            self.options,
            entrants,
            now,
            listed=self.row.public or self.row.quick,
            quick=self.row.quick and self.row.match_id is None,
        )
        position = Position.deal(self.game, bytes(match.seed), match.setup)
        allowance = clock.allowance(position, self.options) or 0
        bot_is_first = order[self.game.turn(position.state)].user_id is None
        Clock.objects.create(
            match=match,
            deadline=now + allowance,
            allowance=allowance,
            bot_due=now + clock.BOT_OVERDUE_MS if bot_is_first else None,
        )
        self.row.match = match
        self.playing = self.changed = True


class Change:
    def __init__(self, visitor: int, time: DatabaseTime) -> None:
        self.visitor = visitor
        self.user_id = visitor if visitor > 0 else None
        self.time = time
        self.now = time.now()
        self.rooms: dict[int, LockedRoom] = {}
        self.member: Member | None = None  # the caller, once `lock` has run

    def lock(self, *others: int) -> None:
        """Lock the caller's room and `others`, in id order."""
        mine = Member.objects.filter(visitor=self.visitor)
        self.lock_rooms(Q(pk__in=others) | Q(pk__in=mine.values("room")))
        players = (member for room in self.rooms.values() for member in room.players)
        self.member = next((m for m in players if m.visitor == self.visitor), None) or mine.first()
        if self.member and self.member.room_id not in self.rooms:
            raise RaceLostError

    def lock_rooms(self, which: Q) -> None:
        for row in Room.objects.filter(which).select_for_update().order_by("pk"):
            self.rooms[row.pk] = LockedRoom(row, self.time)

    def own_room(self) -> tuple[LockedRoom, Member]:
        self.lock()
        if self.member is None:
            raise Refusal("not_in_room")
        return self.rooms[self.member.room_id], self.member

    def hosted_room(self) -> LockedRoom:
        room, _ = self.own_room()
        if room.row.host_id != self.user_id:
            raise Refusal("not_host")
        return room

    def finish(self) -> dict[int, RoomState | None]:
        for room in self.rooms.values():
            if room.changed and not room.deleted:
                room.row.version += 1
                room.row.changed_at = self.now
                room.row.save(update_fields=["version", "changed_at", "host", "match", "barred"])
        return read_states(self.rooms)


def commit(
    visitor: int, time: DatabaseTime, steps: Callable[..., None], *args: Any
) -> dict[int, RoomState | None]:
    """Run `steps(change, *args)`. If a constraint objects, a retry sees who won the race."""
    for attempts_left in reversed(range(ATTEMPTS)):
        change = Change(visitor, time)
        try:
            with transaction.atomic():
                steps(change, *args)
                states = change.finish()
            break
        except (IntegrityError, RaceLostError):
            if not attempts_left:
                raise
    for pk, room in change.rooms.items():
        if (state := states[pk]) and Room.match.is_cached(room.row) and room.row.match:
            users = ",".join(seat.username for seat in state.seats if seat)
            logger.info("match=%s users=%s started in room %s", room.row.match, users, room.row.pk)
    return states
