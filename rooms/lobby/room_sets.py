"""What a room says of a player's set, which can change or go while people sit in the room."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max

from accounts.models import SiteSettings
from decks import authors
from decks.models import StoredSet
from games.interface import Json
from rooms.models import Room


class RoomSet(NamedTuple):
    id: str
    name: str | None
    version: int  # the latest, which the next match takes
    state: str  # the set's own, or `workshop_off`
    listed: bool

    def describe(self) -> Json:
        return {"id": self.id, "name": self.name, "version": self.version, "state": self.state}


def read(set_ids: Collection[str]) -> dict[str, RoomSet]:
    """Sets that come with the site are left out."""
    if not set_ids:
        return {}
    is_open = authors.workshop_is_open(SiteSettings.current())
    stored = StoredSet.objects.filter(pk__in=set_ids).exclude(
        owner=None, state=StoredSet.State.ACTIVE
    )
    found = {}
    for each in stored.annotate(latest=Max("versions__number")):
        is_active = each.state == StoredSet.State.ACTIVE
        state = "workshop_off" if is_active and not is_open else each.state
        listed = each.listed and is_active and is_open
        found[each.pk] = RoomSet(each.pk, each.shown_name, each.latest, state, listed)
    return found


def mark_outdated(shown: Mapping[int, RoomSet]) -> list[int]:
    """Raise the versions of the rooms whose set is no longer as they show it."""
    current = read({each.id for each in shown.values()})
    outdated = [pk for pk, each in shown.items() if each != current.get(each.id)]
    if outdated:
        with transaction.atomic():
            Room.objects.filter(pk__in=outdated).raise_version()
    return outdated
