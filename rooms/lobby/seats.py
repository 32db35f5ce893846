"""What the people in a room do between matches."""

from accounts.models import User
from rooms.lobby import admission, choices, permissions, starting
from rooms.lobby.change import Change
from rooms.lobby.choices import NO_CHOICE, Choice
from rooms.lobby.formats import format_of
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.membership import sit_down
from rooms.lobby.permissions import enforce
from rooms.models import Member

MOST_BARRED = 100


def take(change: Change, seat: int, choice: Choice) -> None:
    room, member = change.own_room()
    if not enforce(permissions.take_seat(room, change.role_in(room), seat)):
        return
    if seat != member.seat:
        sit_down(change, room, seat, choice)
    elif choice != NO_CHOICE:
        choices.assign(member, choice, room.game, room.all_options, change.visitor)
        room.save(member)


def stand_up(change: Change) -> None:
    room, member = change.own_room()
    if enforce(permissions.unseat(room, change.role_in(room))):
        room.unseat(member)


def ready(change: Change) -> None:
    room, member = change.own_room()
    if enforce(permissions.ready(room, change.role_in(room))):
        starting.make_ready(room, member)
        format_of(room).start_if_due(room)


def unready(change: Change) -> None:
    room, member = change.own_room()
    if enforce(permissions.unready(room, change.role_in(room))):
        starting.make_unready(room, [member])


def resume(change: Change) -> None:
    """The caller is back, and may be all that the room was waiting for."""
    room, member = change.own_room()
    if member.user_id and not room.playing:
        format_of(room).resume(room, member.user_id)


def start(change: Change) -> None:
    room, member = change.own_room()
    enforce(permissions.start_game(room, change.role_in(room)))
    choices.confirm(room, member)
    format_of(room).start_now(room)


def add_bot(change: Change, level: str, choice: Choice) -> None:
    room, _ = change.own_room()
    enforce(permissions.add_bot(room, change.role_in(room)))
    admission.may_add_bot(change.visitor)
    bot = Member(room=room.row, bot_level=level, player=True, seat=room.free_seats[0], ready=True)
    choices.assign(bot, choice, room.game, room.all_options, change.visitor)
    room.save(bot)
    format_of(room).start_if_due(room)


def clear(change: Change, seat: int) -> None:
    room, _ = change.own_room()
    _remove(change, room, room.at(seat))


def kick(change: Change, username: str, user_id: int | None) -> None:
    room, _ = change.own_room()
    meant = [user_id] if user_id else User.objects.holding(username)
    _remove(change, room, room.row.members.filter(user__in=meant).first())


def _remove(change: Change, room: LockedRoom, member: Member | None) -> None:
    if enforce(permissions.remove(room, change.role_in(room), member)) and member:
        if member.user_id:
            room.row.barred = [*room.row.barred, member.user_id][-MOST_BARRED:]
        room.remove(member, "removed")
