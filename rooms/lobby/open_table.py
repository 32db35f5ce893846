"""Open tables: matches follow one another with whoever is ready, and nobody is waited for."""

from games.position import Timeout
from matches.models import Entry
from rooms.lobby import rules, starting
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member, Room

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
    # They are not waited for, and miss no hand, so a block costs nobody their seat.
    kept_out = room.kept_out() if rules.are_enough(_ready(room)) else set()
    expected = [member for member in room.seated if member.user_id not in kept_out]
    _stand_down(room, [member for member in _ready(room) if member not in expected])
    balances = starting.stakes(room, _ready(room)) if rules.are_enough(_ready(room)) else {}
    able = [member for member in _ready(room) if starting.can_pay(room, member, balances)]
    _stand_down(room, [member for member in balances if member not in able])

    if rules.are_enough(able) and (hurry or able == expected or 0 < (due_at or 0) <= now):
        _deal(room, expected, able, balances)
    elif rules.are_enough(_ready(room)):
        room.row.due_at = due_at or now + COUNTDOWN_MS
    else:
        room.row.due_at = None
    room.changed = room.changed or room.row.due_at != due_at


def _ready(room: LockedRoom) -> list[Member]:
    return [member for member in room.seated if rules.is_willing(member)]


def _stand_down(room: LockedRoom, members: list[Member]) -> None:
    for member in members:
        if member.user_id:
            member.ready = False
            room.save(member)


def _deal(
    room: LockedRoom, expected: list[Member], able: list[Member], balances: dict[Member, int]
) -> None:
    for member in expected:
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
