"""Clears away the rooms, offers and seats of people who have been gone too long."""

from django.db.models import Exists, OuterRef

from rooms.lobby import starting
from rooms.lobby.change import Change
from rooms.lobby.formats import open_table
from rooms.models import Member, Room, is_live
from rooms.play.clock import ABSENCE_MS

ROOM_MS = 24 * 3600 * 1000
AWAY_MS = 5 * 60 * 1000
MOST_AT_ONCE = 100


def sweep(change: Change) -> None:
    # Connecting and disconnecting both count as changes to a room.
    connected = Member.objects.filter(room=OuterRef("pk"), visitor__isnull=False, away_since=None)
    deserted = Room.objects.filter(
        ~Exists(connected), ~is_live("match"), changed_at__lt=change.now - ROOM_MS
    )
    gone = Member.objects.filter(player=False, away_since__lt=change.now - AWAY_MS)
    in_the_way = open_table.in_the_way(change.now - AWAY_MS)
    lapsed = Member.objects.filter(ready=True, away_since__lt=change.now - ABSENCE_MS)
    lapsed = lapsed.filter(room__pairing__isnull=True)  # there, being ready shows that one came
    successors = open_table.successors(change.now - ABSENCE_MS, change.now - AWAY_MS)
    room_ids = {
        *successors.values_list("room_id", flat=True)[:MOST_AT_ONCE],
        *lapsed.values_list("room_id", flat=True)[:MOST_AT_ONCE],
        *in_the_way.values_list("room_id", flat=True)[:MOST_AT_ONCE],
        *deserted.values_list("pk", flat=True)[:MOST_AT_ONCE],
        *gone.values_list("room_id", flat=True)[:MOST_AT_ONCE],
    }
    change.lock_rooms(room_ids)
    for pk, room in change.rooms.items():
        if deserted.filter(pk=pk).exists():
            room.delete()
        else:
            room.changed = gone.filter(room=pk).delete()[0] > 0
            lapsed_here = set(lapsed.filter(room=pk))
            starting.make_unready(room, [m for m in room.players if m in lapsed_here])
            if successor := successors.filter(room=pk).values_list("user", flat=True).first():
                room.host_id, room.changed = successor, True
            for member in in_the_way.filter(room=pk):
                if not room.deleted:
                    room.remove(member)
