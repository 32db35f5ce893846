"""What is live of the games that this process does not have. Their records always stay."""

from django.db.models import Q, QuerySet

from games import catalog
from rooms.models import Challenge, Clock, Room, Ticket
from rooms.play import log
from rooms.realtime.time import DatabaseTime


def in_use() -> list[str]:
    """Their names."""
    playing = _unplayable().values_list("match__game", "match__rules_version").distinct()
    waiting = Room.objects.exclude(game__in=catalog.names()).values_list("game", flat=True)
    versions = {f"{game} (version {v})" if game in catalog.names() else game for game, v in playing}
    return sorted(versions | set(waiting))


def clear(time: DatabaseTime) -> tuple[int, int]:
    """Returns how many matches it voided, and how many rooms it closed."""
    voided = log.void_all(_unplayable(), time)
    Ticket.objects.exclude(game__in=catalog.names()).delete()
    Challenge.objects.exclude(game__in=catalog.names()).delete()
    _, deleted = Room.objects.exclude(game__in=catalog.names()).delete()
    return voided, deleted.get(Room._meta.label, 0)


def _unplayable() -> QuerySet[Clock]:
    known = Q()
    for name, version in catalog.versions():
        known |= Q(match__game=name, match__rules_version=version)
    return Clock.objects.exclude(known)
