"""Who is connected anywhere. Each function returns the rooms that it changed."""

from collections.abc import Collection, Iterable

from django.db import connection, transaction
from django.db.models import BooleanField, QuerySet
from django.db.models.expressions import RawSQL

from rooms.models import Member, Presence, Process, Ticket
from rooms.play.clock import ABSENCE_MS
from rooms.process.database import lock
from rooms.process.heartbeat import FRESH_MS

_WRONG = """(rooms_member.away_since IS NULL)
    <> EXISTS (SELECT 1 FROM rooms_presence WHERE rooms_presence.visitor = rooms_member.visitor)"""
_TOUCH_ROOMS = """
    UPDATE rooms_room SET version = version + 1, changed_at = %s
    WHERE id IN (SELECT id FROM rooms_room WHERE id IN ({}) ORDER BY id {})
"""
_FLIP_MEMBERS = f"""
    UPDATE rooms_member SET away_since = CASE WHEN away_since IS NULL THEN %s END,
        ready = ready AND CASE WHEN away_since IS NULL THEN %s ELSE away_since > %s END
    WHERE id IN ({{}}) AND {_WRONG}
"""


def record(
    process: int, came: Collection[int], went: Collection[int], now: int, sent_away: bool
) -> list[int]:
    """In short steps, each safe to repeat: on SQLite, moves wait for any open transaction."""
    if came:
        rows = [Presence(process=process, visitor=visitor) for visitor in came]
        Presence.objects.bulk_create(rows, ignore_conflicts=True)
    if went:
        Presence.objects.filter(process=process, visitor__in=went).delete()
        _drop_tickets(Ticket.objects.filter(user__in=went))
    return _settle(Member.objects.filter(visitor__in=[*came, *went]), now, lapse=not sent_away)


def bury_dead_processes(now: int, thorough: bool) -> list[int]:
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
    return _settle(Member.objects.filter(visitor__isnull=False), now, lapse=False)


def _drop_tickets(tickets: QuerySet[Ticket]) -> None:
    absent = tickets.exclude(user__in=Presence.objects.values("visitor"))
    if absent.exists():
        with transaction.atomic():
            Ticket.objects.filter(pk__in=lock(absent)).delete()


def _settle(members: QuerySet[Member], now: int, lapse: bool) -> list[int]:
    """Make `away_since` agree with the presence rows.

    With `lapse`, whoever has gone is no longer ready. Those whom the server dropped get a minute.
    """
    wrong = dict(members.filter(RawSQL(_WRONG, (), BooleanField())).values_list("pk", "room"))
    if not wrong:
        return []
    room_ids = sorted(set(wrong.values()))
    locking = "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    # Not through the ORM, which would build its queries with the lock held.
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_TOUCH_ROOMS.format(_listed(room_ids), locking), [now])
        cursor.execute(_FLIP_MEMBERS.format(_listed(wrong)), [now, not lapse, now - ABSENCE_MS])
    return room_ids


def _listed(ids: Iterable[int]) -> str:
    return ", ".join(f"{pk:d}" for pk in ids)
