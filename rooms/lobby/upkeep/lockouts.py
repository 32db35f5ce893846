"""Gives back the time in which the site would not let a player in."""

import logging
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from rooms.models import Clock, Member, Room, is_live
from rooms.play import downtime
from rooms.play.clock import ABSENCE_MS
from rooms.play.deadlines import renew
from rooms.realtime.heartbeat import announce_renewal

logger = logging.getLogger(__name__)


def after_outage(now: int) -> None:
    """Every player on turn gets a whole turn, and nobody has been away for any time yet.

    In a slow match they get the length of the outage instead.
    """
    # A subquery, or SQLite would read every slow clock too, to find the live ones in key order.
    live = Clock.objects.filter(slow=False).values("pk")
    if renewed := renew(Clock.objects.filter(pk__in=live), now):
        line = "Service is back: renewed the clocks of %d matches"
        transaction.on_commit(lambda: logger.info(line, renewed))
    _restart_absences(Member.objects.all(), now)
    downtime.count(now)


@transaction.atomic
def after_losing_a_process(theirs: QuerySet[Any, Any] | Collection[int], now: int) -> None:
    """Its visitors need time to find another. In a transaction, this comes before other locks."""
    if renew(_clocks_of(Member.objects.filter(visitor__in=theirs)), now) or _awaits_entrants():
        announce_renewal(now)


@transaction.atomic
def during_overload(began: int, kept_out: Collection[int], now: int) -> None:
    """Anybody who is away may be waiting to get in. So may one whose old link is not yet missed."""
    # An absence that was long enough to claim before the overload owes nothing to it.
    absent = Q(away_since__gt=began - ABSENCE_MS)
    renewed = renew(_clocks_of(Member.objects.filter(absent | Q(visitor__in=kept_out))), now)
    _restart_absences(Member.objects.filter(absent, away_since__lt=now - ABSENCE_MS // 2), now)
    if renewed or _awaits_entrants():
        announce_renewal(now)


def _awaits_entrants() -> bool:
    """After a renewal, a tournament gives its players time to come back before they forfeit."""
    return Room.objects.filter(~is_live("match"), pairing__isnull=False).exists()


def _clocks_of(members: QuerySet[Member]) -> QuerySet[Clock]:
    playing = members.filter(part=Member.Part.DEALT_IN)
    return Clock.objects.filter(pk__in=playing.values("room__match"))


def _restart_absences(members: QuerySet[Member], now: int) -> None:
    away = members.filter(away_since__isnull=False, seat__isnull=False)
    room_ids = list(away.values_list("room", flat=True))
    Room.objects.filter(pk__in=room_ids).raise_version()
    away.filter(room__in=room_ids).update(away_since=now)
