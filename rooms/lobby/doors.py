"""Coming into rooms and leaving them."""

from typing import NamedTuple

from accounts import names
from accounts.refusals import Refusal
from games.interface import Json
from rooms.lobby import addresses, admission, starting
from rooms.lobby.change import Change
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member, Room, Ticket


class Plan(NamedTuple):
    game: str
    options: Json
    name: str
    public: bool
    start: str
    quick: bool = False


def create(change: Change, plan: Plan, hero: str | None = None) -> LockedRoom:
    change.lock()
    step_out(change)
    name_key = names.key(plan.name) if plan.public and plan.name else None
    if name_key:
        admission.may_speak(change.visitor, in_public=True)
    if name_key and Room.objects.filter(name_key=name_key).exists():
        raise Refusal("name_taken")
    assert change.user_id
    room = build(change, plan, change.user_id, name_key)
    sit_down(change, room, 0, hero)
    return room


def build(change: Change, plan: Plan, host_id: int, name_key: str | None = None) -> LockedRoom:
    row = Room.objects.create(
        code=addresses.new_code(),
        name=plan.name,
        name_key=name_key,
        game=plan.game,
        options=plan.options,
        public=plan.public,
        start=plan.start,
        quick=plan.quick,
        host_id=host_id,
        changed_at=change.now,
    )
    change.rooms[row.pk] = LockedRoom(row, change.time, players=[])
    return change.rooms[row.pk]


def join(change: Change, room_id: int, hero: str | None) -> None:
    room = _approach(change, room_id)
    if change.member and change.member.seat is not None:
        return
    if not room.free_seats:
        raise Refusal("room_full")
    if room.playing and not room.game.open_table:
        raise Refusal("game_started")
    sit_down(change, room, room.free_seats[0], hero)


def watch(change: Change, room_id: int) -> None:
    room = _approach(change, room_id, watching=True)
    if change.member is None:
        admission.may_enter(room, change.user_id, as_player=False)
        room.save(
            Member(room=room.row, visitor=change.visitor, user_id=change.user_id, player=False)
        )


def leave(change: Change) -> None:
    room, member = change.own_room()
    if room.in_match(member) and not room.is_level:
        raise Refusal("in_match")
    room.remove(member)


def close(change: Change) -> None:
    room = change.hosted_room()
    if room.playing and not room.is_level:
        raise Refusal("in_match")
    room.delete()


def sit_down(change: Change, room: LockedRoom, seat: int, hero: str | None) -> None:
    admission.may_play(change.visitor, room.row.game, room.options.rated)
    if room.players:
        admission.may_enter(room, change.user_id, as_player=True)
    member = change.member or Member(room=room.row, visitor=change.visitor, user_id=change.user_id)
    member.player, member.seat, member.part, member.away_since = True, seat, "", None
    member.hero = admission.hero_for(room.game, hero or member.hero)
    room.save(member)
    starting.when_due(room)


def step_out(change: Change) -> None:
    """Leave the queue, a room that the caller only watches, a level, or a match that is over."""
    Ticket.objects.filter(user=change.visitor).delete()
    if change.member is None:
        return
    room = change.rooms[change.member.room_id]
    awaits_first_match = change.member.seat is not None and room.row.match_id is None
    if awaits_first_match or (room.in_match(change.member) and not room.is_level):
        raise Refusal("already_in_room")
    room.remove(change.member)
    change.member = None


def _approach(change: Change, room_id: int, watching: bool = False) -> LockedRoom:
    """Lock that room, and step out of any other."""
    change.lock(room_id)
    if room_id not in change.rooms:
        raise Refusal("room_not_found")
    room = change.rooms[room_id]
    if change.member is None or change.member.room_id != room.row.pk:
        if watching and not room.options.spectators:
            raise Refusal("no_spectators")
        step_out(change)
    return room
