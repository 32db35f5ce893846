"""What is live of the games that this process does not have. Their records always stay."""

from django.db.models import Q, QuerySet

from games import catalog
from rooms.models import Challenge, Clock, Room, Ticket
from rooms.play import log
from rooms.realtime.time import DatabaseTime
from tournaments import changes, lifecycle
from tournaments.models import Tournament, TournamentQuerySet


def in_use() -> list[str]:
    """Their names."""
    playing = _unplayable().values_list("match__game", "match__rules_version").distinct()
    waiting = Room.objects.exclude(game__in=catalog.names()).values_list("game", flat=True)
    versions = {f"{game} (version {v})" if game in catalog.names() else game for game, v in playing}
    return sorted(versions | set(waiting) | set(_tournaments().values_list("game", flat=True)))


def clear(time: DatabaseTime) -> tuple[int, int]:
    """Returns how many matches it voided, and how many rooms it closed."""
    voided = log.void_all(_unplayable(), time)
    Ticket.objects.exclude(game__in=catalog.names()).delete()
    Challenge.objects.exclude(game__in=catalog.names()).delete()
    _, deleted = Room.objects.exclude(game__in=catalog.names()).delete()
    return voided, deleted.get(Room._meta.label, 0)


def cancel_tournaments(time: DatabaseTime) -> int:
    """Returns how many."""
    public_ids = list(_tournaments().values_list("public_id", flat=True))
    for public_id in public_ids:
        with changes.changing(public_id) as tournament:
            lifecycle.cancel(tournament, Tournament.Cause.UNPLAYABLE, time.now())
    return len(public_ids)


def _tournaments() -> TournamentQuerySet:
    return Tournament.objects.under_way().exclude(game__in=catalog.names())


def _unplayable() -> QuerySet[Clock]:
    known = Q()
    for name, version in catalog.versions():
        known |= Q(match__game=name, match__rules_version=version)
    return Clock.objects.exclude(known)
