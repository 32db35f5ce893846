"""Who is connected anywhere. Each function returns the rooms that it changed."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from rooms.models import Member, Presence, Process, Room, Ticket
from rooms.process.database import lock
from rooms.process.heartbeat import FRESH_MS

_CONNECTED = Exists(Presence.objects.filter(visitor=OuterRef("visitor")))


def record(process: int, came: Collection[int], went: Collection[int], now: int) -> list[int]:
    with transaction.atomic():
        Presence.objects.filter(process=process, visitor__in=went).delete()
        rows = [Presence(process=process, visitor=visitor) for visitor in came]
        Presence.objects.bulk_create(rows, ignore_conflicts=True)
        if went:
            _drop_tickets(Ticket.objects.filter(user__in=went))
        return _settle(Member.objects.filter(visitor__in=[*came, *went]), now)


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
    return _settle(Member.objects.filter(visitor__isnull=False), now)


def _drop_tickets(tickets: QuerySet[Ticket]) -> None:
    absent = tickets.exclude(user__in=Presence.objects.values("visitor"))
    Ticket.objects.filter(pk__in=lock(absent)).delete()


def _settle(members: QuerySet[Member], now: int) -> list[int]:
    """Make `away_since` agree with the presence rows."""
    back = Q(_CONNECTED, away_since__isnull=False)
    gone = Q(~_CONNECTED, away_since__isnull=True)
    room_ids = set(members.filter(back | gone).values_list("room_id", flat=True))
    if not room_ids:
        return []
    with transaction.atomic():
        rooms = Room.objects.filter(pk__in=room_ids)
        locked = lock(rooms)
        members.filter(back, room__in=locked).update(away_since=None)
        members.filter(gone, room__in=locked).update(away_since=now)
        rooms.update(version=F("version") + 1, changed_at=now)
    return locked
