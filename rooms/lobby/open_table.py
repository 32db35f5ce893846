"""Open tables: matches follow one another with whoever is ready, and nobody is waited for."""

from accounts import blocks
from games.position import Timeout
from matches.models import Entry
from rooms.lobby import starting
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member, Room
from rooms.play.clock import ABSENCE_MS

COUNTDOWN_MS = 10_000
MOST_MISSED = 2

_TIMEOUT = f'{{"type":"{Timeout.__struct_config__.tag}"'


def move_on(room: LockedRoom, hurry: bool = False) -> None:
    """Do what is due: see to the end of the last match, count down, or deal."""
    if room.playing:
        return
    due_at = room.row.due_at
    if due_at == Room.AFTER_THE_MATCH:
        _count_absences(room)
        if room.deleted:
            return

    now = room.time.now()
    if _enough(_ready(room)):
        _stand_down(room, _unfit(_ready(room), now))
    balances = starting.stakes(room, _ready(room)) if _enough(_ready(room)) else {}
    able = [member for member in _ready(room) if starting.can_pay(room, member, balances)]
    _stand_down(room, [member for member in balances if member not in able])

    if _enough(able) and (hurry or able == room.seated or 0 < (due_at or 0) <= now):
        _deal(room, able, balances)
    elif _enough(_ready(room)):
        room.row.due_at = due_at or now + COUNTDOWN_MS
    else:
        room.row.due_at = None
    room.changed = room.changed or room.row.due_at != due_at


def _ready(room: LockedRoom) -> list[Member]:
    return [member for member in room.seated if member.ready]


def _unfit(ready: list[Member], now: int) -> list[Member]:
    """Those who have gone away since they said so, and the later comer of two who fell out."""
    people = {member.user_id: member for member in ready if member.user_id}
    quarrels = ([people[user_id] for user_id in pair] for pair in blocks.among(list(people)))
    gone = [m for m in people.values() if m.away_since and now - m.away_since > ABSENCE_MS]
    return gone + [max(pair, key=lambda member: member.pk) for pair in quarrels]


def _stand_down(room: LockedRoom, members: list[Member]) -> None:
    for member in members:
        if member.user_id:
            member.ready = False
            room.save(member)


def _enough(members: list[Member]) -> bool:
    return len(members) >= 2 and any(member.user_id for member in members)


def _deal(room: LockedRoom, able: list[Member], balances: dict[Member, int]) -> None:
    for member in room.seated:
        if not member.ready:
            member.part = Member.Part.SAT_OUT
            room.save(member)
    starting.deal(room, able, balances, starting.last_winners(room))
    room.row.due_at = Room.AFTER_THE_MATCH


def _count_absences(room: LockedRoom) -> None:
    entries = Entry.objects.filter(match=room.row.match_id).order_by("ply")
    last_action = dict(entries.values_list("seat", "action"))
    for member in [member for member in room.players if member.part]:
        if member.part == Member.Part.DEALT_IN:
            absent = last_action.get(member.seat, "").startswith(_TIMEOUT)
        else:
            absent = not member.ready
        member.part, member.missed = "", member.missed + 1 if absent else 0
        if room.deleted:
            return
        if member.missed >= MOST_MISSED:
            room.remove(member)
        else:
            room.save(member)
