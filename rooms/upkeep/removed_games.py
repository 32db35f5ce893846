"""Clears away what is live of a game that the site no longer has. Its records stay."""

from django.db.models import Q

from games import catalog
from rooms.models import Clock, Room, Ticket
from rooms.play import log
from rooms.process.time import DatabaseTime


def clear(time: DatabaseTime) -> None:
    known = Q()
    for name, version in catalog.versions():
        known |= Q(match__game=name, match__rules_version=version)
    for match_id in list(Clock.objects.exclude(known).values_list("pk", flat=True)):
        log.void(match_id, time)
    for model in (Room, Ticket):
        model.objects.exclude(game__in=catalog.names()).delete()
