"""Clears away rooms and spectators that nobody will come back for."""

from django.db.models import Exists, OuterRef, Q

from rooms.lobby.change import Change
from rooms.models import Clock, Member, Room

ROOM_MS = 24 * 3600 * 1000
SPECTATOR_MS = 5 * 60 * 1000
MOST_AT_ONCE = 100


def sweep(change: Change) -> None:
    # Connecting and disconnecting both count as changes to a room.
    connected = Member.objects.filter(room=OuterRef("pk"), visitor__isnull=False, away_since=None)
    playing = Clock.objects.filter(pk=OuterRef("match"))
    deserted = Room.objects.filter(
        ~Exists(connected), ~Exists(playing), changed_at__lt=change.now - ROOM_MS
    )
    gone = Member.objects.filter(player=False, away_since__lt=change.now - SPECTATOR_MS)
    room_ids = {
        *deserted.values_list("pk", flat=True)[:MOST_AT_ONCE],
        *gone.values_list("room_id", flat=True)[:MOST_AT_ONCE],
    }
    change.lock_rooms(Q(pk__in=room_ids))
    for pk, room in change.rooms.items():
        if deserted.filter(pk=pk).exists():
            room.delete()
        else:
            room.changed = gone.filter(room=pk).delete()[0] > 0
