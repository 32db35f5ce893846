"""What a user's friends are doing, which only friends are told."""

from collections.abc import Collection
from typing import NamedTuple

from matches.options import has_other_set
from rooms.lobby import admission
from rooms.models import Member, Presence, Room, is_live


class Activity(NamedTuple):
    online: bool = False
    game: str | None = None  # of the match that they are playing in their room
    # At most one of these, if the viewer may watch that match.
    code: str | None = None
    match: str | None = None


def activities(viewer_id: int, friend_ids: Collection[int]) -> dict[int, Activity]:
    """Those who are offline are left out."""
    online = set(Presence.objects.filter(visitor__in=friend_ids).values_list("visitor", flat=True))
    found = dict.fromkeys(online, Activity(online=True))
    players = Member.objects.filter(
        is_live("room__match"), visitor__in=online, part=Member.Part.DEALT_IN
    )
    rooms = {member.visitor: member.room for member in players.select_related("room__match")}
    if rooms:
        refused = admission.refusals({room.pk for room in rooms.values()}, [viewer_id])[viewer_id]
        own = Member.objects.filter(visitor=viewer_id, player=True).values_list("room", flat=True)
        shut = {*own, *(room_id for room_id, calls in refused.items() if "watch" in calls)}
        for friend_id, room in rooms.items():
            assert friend_id is not None
            found[friend_id] = _playing_in(room, may_watch=room.pk not in shut)
    return found


def _playing_in(room: Room, may_watch: bool) -> Activity:
    playing, match = Activity(online=True, game=room.game), room.match
    assert match is not None
    # An unlisted set is secret, and its match would give it away.
    is_secret = has_other_set(room.options) and not match.listed
    if is_secret or not (may_watch and room.options.get("spectators", True)):
        return playing
    # Whoever has a room's code can take a seat in it, so a private room is watched by its match.
    return (
        playing._replace(code=room.code) if room.public else playing._replace(match=match.public_id)
    )
