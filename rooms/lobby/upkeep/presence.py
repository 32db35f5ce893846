"""Stores who is connected anywhere, and marks as away the members who are not."""

from collections.abc import Collection, Mapping

from django.db import transaction
from django.db.models import BigIntegerField, BooleanField, Case, Q, QuerySet, When
from django.db.models.expressions import RawSQL

from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Member, Presence, Process, Room, Ticket
from rooms.play.clock import ABSENCE_MS
from rooms.realtime.batcher import shared_runs
from rooms.realtime.connection import Connection
from rooms.realtime.connections import Connections
from rooms.realtime.heartbeat import FRESH_MS, Heartbeat
from rooms.realtime.queries import lock
from rooms.realtime.runtime import Runtime

_WRONG = """(rooms_member.away_since IS NULL)
    <> EXISTS (SELECT 1 FROM rooms_presence WHERE rooms_presence.visitor = rooms_member.visitor)"""


class PresenceTracker:
    def __init__(
        self, connections: Connections, rooms: LiveRooms, heartbeat: Heartbeat, runtime: Runtime
    ) -> None:
        self._connections, self._rooms, self._heartbeat = connections, rooms, heartbeat
        self._database, self._tasks, self._time = runtime
        # Who came or went since presence was last stored, and whether a restart sent them away.
        self._unrecorded: dict[int, bool] = {}
        self._registrations = 0
        self.record = shared_runs(self._tasks, self._record)

    def arrive(self, connection: Connection, user_id: int | None) -> None:
        self.leave(connection)
        if self._connections.attach(connection, user_id):
            self._unrecorded[connection.visitor_id] = False

    def leave(self, connection: Connection, sent_away: bool = False) -> None:
        if visitor := self._connections.detach(connection):
            self._rooms.forget(visitor)
            self._unrecorded[visitor.visitor_id] = sent_away
            self._tasks.spawn(self.record())

    async def remove_dead_processes(self, thorough: bool = False) -> None:
        # As of our own last beat: after an outage, everybody's heartbeat looks old for a moment.
        now = self._heartbeat.beat_at
        await self._rooms.changed(await self._database.run(_remove_dead_processes, now, thorough))

    async def _record(self) -> None:
        """Store all comings and goings so far."""
        here, heartbeat = self._connections.visitors, self._heartbeat
        if self._registrations != heartbeat.registrations:
            self._registrations = heartbeat.registrations
            self._unrecorded |= dict.fromkeys(here, False)
        if not self._unrecorded:
            return
        changed, self._unrecorded = self._unrecorded, {}
        came = changed.keys() & here.keys()
        went = {pk: sent_away for pk, sent_away in changed.items() if pk not in came}
        try:
            room_ids = await self._database.run(
                _store, heartbeat.process_id, came, went, self._time.now()
            )
        except BaseException:
            self._unrecorded = changed | self._unrecorded
            raise
        await self._rooms.changed(room_ids)
        for pk in came & here.keys():
            if here[pk].listening:  # no `hello` follows: this process had been given up for dead
                self._tasks.spawn(self._rooms.resume(pk))


def restart_absences(now: int) -> None:
    """After an outage, nobody has been away for any time yet."""
    away = Member.objects.filter(away_since__isnull=False, seat__isnull=False)
    Room.objects.filter(pk__in=away.values("room")).raise_version()
    away.update(away_since=now)


def _store(process: int, came: Collection[int], went: Mapping[int, bool], now: int) -> list[int]:
    """In short steps, each safe to repeat: on SQLite, moves wait for any open transaction."""
    if came:
        rows = [Presence(process=process, visitor=visitor) for visitor in came]
        Presence.objects.bulk_create(rows, ignore_conflicts=True)
    if went:
        Presence.objects.filter(process=process, visitor__in=went).delete()
        _drop_tickets(Ticket.objects.filter(user__in=went))
    sent_away = Q(visitor__in=[pk for pk in went if went[pk]])
    return _mark_away(Member.objects.filter(visitor__in=[*came, *went]), now, sent_away)


def _remove_dead_processes(now: int, thorough: bool) -> list[int]:
    """A killed process runs no `disconnect()`, so the living do it for it.

    `thorough` also mends what a race between two processes may have left wrong.
    """
    dead = Process.objects.filter(beat_at__lt=now - FRESH_MS)
    if not thorough and not dead.exists():
        return []
    with transaction.atomic():
        Process.objects.filter(pk__in=lock(dead)).delete()
        Presence.objects.exclude(process__in=Process.objects.values("pk")).delete()
        _drop_tickets(Ticket.objects.all())
    return _mark_away(Member.objects.filter(visitor__isnull=False), now, sent_away=Q())


def _drop_tickets(tickets: QuerySet[Ticket]) -> None:
    absent = tickets.exclude(user__in=Presence.objects.values("visitor"))
    if absent.exists():
        with transaction.atomic():
            Ticket.objects.filter(pk__in=lock(absent)).delete()


def _mark_away(members: QuerySet[Member], now: int, sent_away: Q) -> list[int]:
    """Make `away_since` agree with the presence rows. Returns the rooms that this changed.

    Whoever has gone is no longer ready, but those whom the server sent away get a minute.
    """
    is_wrong = RawSQL(_WRONG, (), BooleanField())
    wrong = dict(members.filter(is_wrong).values_list("pk", "room"))
    if not wrong:
        return []
    goes = Q(away_since=None)
    stays_ready = Q(away_since__gt=now - ABSENCE_MS) | (goes & sent_away)
    with transaction.atomic():
        Room.objects.filter(pk__in=wrong.values()).raise_version(changed_at=now)
        Member.objects.filter(is_wrong, pk__in=wrong).update(
            away_since=Case(When(goes, then=now), default=None, output_field=BigIntegerField()),
            ready=Case(When(stays_ready, then="ready"), default=False),
        )
    return list(set(wrong.values()))
