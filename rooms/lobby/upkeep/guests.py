"""Removes guests who never played, once their sign-in is gone."""

from django.db.models import Exists, OuterRef

from accounts import closing
from matches.models import Player
from rooms.models import Member, Room

MOST_AT_ONCE = 200


def purge() -> None:
    abandoned = closing.abandoned_guests()
    # Marked, so that the next search need not look at them again.
    abandoned.filter(Exists(Player.objects.filter(user=OuterRef("pk")))).update(has_history=True)
    unused = abandoned.filter(~Exists(Member.objects.filter(user=OuterRef("pk"))))
    unused = unused.filter(~Exists(Room.objects.filter(host=OuterRef("pk"))))  # a reserved one
    abandoned.filter(pk__in=list(unused.values_list("pk", flat=True)[:MOST_AT_ONCE])).delete()
