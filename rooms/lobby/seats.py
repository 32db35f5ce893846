"""What the people in a room do between matches."""

from accounts import blocks, names
from rooms.lobby import admission
from rooms.lobby.change import Change, LockedRoom
from rooms.lobby.doors import sit_down
from rooms.models import Member
from rooms.refusals import Refusal

MOST_BARRED = 100


def take(change: Change, seat: int) -> None:
    room, member = change.own_room()
    if seat >= room.game.seats:
        raise Refusal("bad_request", f"This game has seats 0 to {room.game.seats - 1}.")
    _require_waiting(room)
    if seat == member.seat:
        return
    if seat not in room.free_seats:
        raise Refusal("seat_taken")
    sit_down(change, room, seat)


def stand_up(change: Change) -> None:
    room, member = change.own_room()
    if member.seat is not None:
        _require_waiting(room)
        member.seat, member.ready = None, False
        room.save(member)
        room.ask_again()


def ready(change: Change) -> None:
    room, member = change.own_room()
    if member.seat is None:
        raise Refusal("not_seated")
    # A second press may land just after the first has started the match.
    if not room.playing and not member.ready:
        _may_start(room, change.visitor)
        member.ready = True
        room.save(member)
        room.start_if_due()


def start(change: Change) -> None:
    room = change.hosted_room()
    _require_waiting(room)
    if room.free_seats or not any(member.user_id for member in room.seated):
        raise Refusal("seats_empty")
    # Otherwise a host could win rating from somebody who has only left their tab open.
    if room.row.match_id is not None and (room.options.rated or room.row.quick):
        raise Refusal("not_ready")
    _may_start(room, change.visitor)
    room.start()


def add_bot(change: Change, level: str) -> None:
    room = change.hosted_room()
    if not room.free_seats:
        raise Refusal("room_full")
    if room.options.rated:
        raise Refusal("registered_only", "A match against one of the site's bots cannot be rated.")
    admission.may_add_bot(change.visitor)
    seat = room.free_seats[0]
    room.save(Member(room=room.row, bot_level=level, player=True, seat=seat, ready=True))
    room.start_if_due()


def clear(change: Change, seat: int) -> None:
    room = change.hosted_room()
    _require_waiting(room)
    for member in room.seated:
        if member.seat == seat:
            _throw_out(room, member)


def kick(change: Change, username: str) -> None:
    room = change.hosted_room()
    _require_waiting(room)
    if member := room.row.members.filter(user__name_key=names.key(username)).first():
        _throw_out(room, member)


def _throw_out(room: LockedRoom, member: Member) -> None:
    if member.user_id == room.row.host_id:
        raise Refusal("bad_request", "You cannot remove yourself. Leave the room instead.")
    if member.user_id:
        room.row.barred = [*room.row.barred, member.user_id][-MOST_BARRED:]
    room.remove(member)


def _may_start(room: LockedRoom, user_id: int) -> None:
    """Things may have changed since they sat down."""
    admission.may_play(user_id, room.row.game)
    if blocks.among([member.user_id for member in room.seated if member.user_id]):
        raise Refusal("blocked")
    if any(member.bot_level for member in room.seated):
        admission.may_add_bot(user_id)


def _require_waiting(room: LockedRoom) -> None:
    if room.playing:
        raise Refusal("game_started")
