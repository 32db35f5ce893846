"""Stores who is connected anywhere, and marks as away the members who are not."""

from django.db import connection, transaction
from django.db.models import QuerySet

from accounts import sql
from rooms.lobby.live_rooms import LiveRooms
from rooms.lobby.upkeep import lockouts
from rooms.models import Presence, Process, Ticket
from rooms.play.clock import ABSENCE_MS
from rooms.realtime.batcher import shared_runs
from rooms.realtime.connection import Connection
from rooms.realtime.connections import Connections
from rooms.realtime.heartbeat import FRESH_MS, Heartbeat
from rooms.realtime.queries import lock
from rooms.realtime.runtime import Runtime

_WRONG = """(rooms_member.away_since IS NULL)
    <> EXISTS (SELECT 1 FROM rooms_presence WHERE rooms_presence.visitor = rooms_member.visitor)"""
_MEMBERS_AND_TICKETS = f"""FROM (
    SELECT visitor, room_id, {_WRONG} AS wrong FROM rooms_member WHERE visitor {{in}}
    UNION ALL SELECT user_id, NULL, NULL FROM rooms_ticket WHERE user_id {{in}}
) found"""
_RAISE_VERSIONS = """
    UPDATE rooms_room SET version = version + 1, changed_at = %s
    WHERE id IN (SELECT id FROM rooms_room WHERE id {in} ORDER BY id {for_no_key_update})
"""
_FLIP_AWAY = f"""
    UPDATE rooms_member SET
        away_since = CASE WHEN away_since IS NULL THEN CAST(%s AS bigint) END,
        ready = ready AND (
            coalesce(away_since > %s, visitor {{in}})
            OR EXISTS (SELECT 1 FROM rooms_room WHERE id = room_id AND pairing IS NOT NULL)
        )
    WHERE visitor {{in}} AND room_id {{in}} AND {_WRONG}
"""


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

    def arrive(self, connection: Connection, user_id: int | None) -> bool:
        """True if it is their first connection here. Then `record` also reads their room."""
        self.leave(connection)
        if is_first := self._connections.attach(connection, user_id):
            self._unrecorded[connection.visitor_id] = False
            self._rooms.expect(connection.visitor_id)
        return is_first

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
            room_ids, members = await self._database.write(
                _store, heartbeat.process_id, came, went, self._time.now()
            )
        except BaseException:
            self._unrecorded = changed | self._unrecorded
            raise
        await self._rooms.changed(room_ids, came & members)
        for pk in came & here.keys():
            if here[pk].listening:  # no `hello` follows: this process had been given up for dead
                self._tasks.spawn(self._rooms.resume(pk))


def _store(
    process: int, came: set[int], went: dict[int, bool], now: int
) -> tuple[list[int], set[int]]:
    """Returns the rooms that this changed, and those of the visitors who are in a room.

    It takes short steps, each safe to repeat: on SQLite, moves wait for any open transaction.
    """
    if came:
        rows = ", ".join(["(%s, %s)"] * len(came))
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO rooms_presence (visitor, process) VALUES {rows} "
                "ON CONFLICT DO NOTHING",
                [number for visitor in came for number in (visitor, process)],
            )
    if went:
        sql.execute("DELETE FROM rooms_presence WHERE process = %s AND visitor {in}", process, went)
    found = sql.select("visitor, room_id, wrong", _MEMBERS_AND_TICKETS, [*came, *went], went)
    members = [(visitor, room_id, wrong) for visitor, room_id, wrong in found if room_id]
    if left_the_queue := [visitor for visitor, room_id, _ in found if not room_id]:
        _drop_tickets(Ticket.objects.filter(user__in=left_the_queue))
    wrong = {visitor: room_id for visitor, room_id, is_wrong in members if is_wrong}
    sent_away = [visitor for visitor in went if went[visitor]]
    return _mark_away(wrong, now, sent_away), {visitor for visitor, *_ in members}


def _remove_dead_processes(now: int, thorough: bool) -> list[int]:
    """A killed process runs no `disconnect()`, so the living do it for it.

    `thorough` also mends what a race between two processes may have left wrong.
    """
    dead = Process.objects.filter(beat_at__lt=now - FRESH_MS)
    dead_ids = list(dead.values_list("pk", flat=True))
    if not (thorough or dead_ids):
        return []
    with transaction.atomic():
        if dead_ids:
            theirs = Presence.objects.filter(process__in=dead_ids).values("visitor")
            lockouts.after_losing_a_process(theirs, now)
        Process.objects.filter(pk__in=lock(dead.filter(pk__in=dead_ids))).delete()
        Presence.objects.exclude(process__in=Process.objects.values("pk")).delete()
        _drop_tickets(Ticket.objects.all())
    wrong = f"FROM rooms_member WHERE visitor IS NOT NULL AND {_WRONG}"
    rooms = dict(sql.select("visitor, room_id", wrong))
    return _mark_away(rooms, now, sent_away=list(rooms))


def _drop_tickets(tickets: QuerySet[Ticket]) -> None:
    absent = tickets.exclude(user__in=Presence.objects.values("visitor"))
    if absent.exists():
        with transaction.atomic():
            Ticket.objects.filter(pk__in=lock(absent)).delete()


def _mark_away(rooms: dict[int, int], now: int, sent_away: list[int]) -> list[int]:
    """Make `away_since` agree with the presence rows, for these visitors in these rooms.

    Whoever has gone is no longer ready, but those whom the server sent away get a minute. In a
    tournament they stay ready, which shows that they came.
    """
    room_ids = list(set(rooms.values()))
    if room_ids:
        with transaction.atomic():
            sql.execute(_RAISE_VERSIONS, now, room_ids)
            sql.execute(_FLIP_AWAY, now, now - ABSENCE_MS, sent_away, rooms, room_ids)
    return room_ids
