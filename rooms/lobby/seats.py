"""What the people in a room do between matches."""

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from rooms.lobby import admission, open_table, rules, starting
from rooms.lobby.change import Change
from rooms.lobby.doors import sit_down
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member

MOST_BARRED = 100


def take(change: Change, seat: int, hero: str | None) -> None:
    room, member = change.own_room()
    if seat >= room.game.seats:
        raise Refusal("bad_request", f"This game has seats 0 to {room.game.seats - 1}.")
    _require_free_to_move(room, member)
    if seat == member.seat:
        if hero:
            member.hero = admission.hero_for(room.game, hero)
            room.save(member)
    elif seat in room.free_seats:
        sit_down(change, room, seat, hero)
    else:
        raise Refusal("seat_taken")


def stand_up(change: Change) -> None:
    room, member = change.own_room()
    if member.seat is not None:
        _require_free_to_move(room, member)
        member.seat, member.ready, member.part = None, False, ""
        room.save(member)
        room.ask_again()


def ready(change: Change) -> None:
    room, member = change.own_room()
    if member.seat is None:
        raise Refusal("not_seated")
    # A second press may land just after the first has started the match.
    if member.ready or room.in_match(member) or (room.playing and not room.game.open_table):
        return
    _make_ready(room, member)
    starting.when_due(room)


def unready(change: Change) -> None:
    room, member = change.own_room()
    if member.seat is None:
        raise Refusal("not_seated")
    if room.in_match(member):
        raise Refusal("game_started")
    if member.ready:
        member.ready = False
        room.save(member)


def resume(change: Change) -> None:
    """The caller is back, and may be all that the room was waiting for."""
    room, member = change.own_room()
    if room.playing or member.user_id is None:
        return
    if room.game.open_table:
        open_table.move_on(room)
    else:
        _may_start(room, member.user_id)
        starting.when_due(room)


def start(change: Change) -> None:
    room = change.hosted_room()
    if room.playing:
        raise Refusal("game_started")
    needed = 2 if room.game.open_table else room.game.seats
    if len(room.seated) < needed or not any(member.user_id for member in room.seated):
        raise Refusal("seats_empty")
    if room.game.open_table:
        # It cuts the countdown short, but stakes nobody's coins for them.
        if change.member and change.member.seat is not None:
            _make_ready(room, change.member)
        open_table.move_on(room, hurry=True)
        if not room.playing:
            raise Refusal("not_ready")
        return
    is_rematch = room.row.match_id is not None
    if is_rematch and rules.rematch_needs_consent(room.game, room.row.options, room.row.quick):
        raise Refusal("not_ready")
    _may_start(room, change.visitor)
    if not rules.all_present(room.seated):
        raise Refusal(
            "not_ready", _("A player is offline. The match can start once they are back.")
        )
    starting.with_everybody(room)


def add_bot(change: Change, level: str, hero: str | None) -> None:
    room = change.hosted_room()
    if not room.free_seats:
        raise Refusal("room_full")
    if room.playing and not room.game.open_table:
        raise Refusal("game_started")
    if room.options.rated:
        raise Refusal(
            "registered_only", _("A match against one of the site's bots cannot be rated.")
        )
    admission.may_add_bot(change.visitor)
    bot = Member(room=room.row, bot_level=level, player=True, seat=room.free_seats[0], ready=True)
    bot.hero = admission.hero_for(room.game, hero)
    room.save(bot)
    starting.when_due(room)


def clear(change: Change, seat: int) -> None:
    room = change.hosted_room()
    member = next((member for member in room.seated if member.seat == seat), None)
    _require_free_to_move(room, member)
    if member:
        _throw_out(room, member)


def kick(change: Change, username: str) -> None:
    room = change.hosted_room()
    member = room.row.members.filter(user__in=User.objects.holding(username)).first()
    _require_free_to_move(room, member)
    if member:
        _throw_out(room, member)


def _throw_out(room: LockedRoom, member: Member) -> None:
    if member.user_id == room.row.host_id:
        raise Refusal("bad_request", _("You cannot remove yourself. Leave the room instead."))
    if member.user_id:
        room.row.barred = [*room.row.barred, member.user_id][-MOST_BARRED:]
    room.remove(member)


def _may_start(room: LockedRoom, user_id: int) -> None:
    """Things may have changed since they sat down."""
    admission.may_play(user_id, room.row.game)
    if rules.block_prevents_start(user_id, room.kept_out(), room.game.open_table):
        raise Refusal("blocked")
    if any(member.bot_level for member in room.seated):
        admission.may_add_bot(user_id)


def _make_ready(room: LockedRoom, member: Member) -> None:
    assert member.user_id
    _may_start(room, member.user_id)
    balances = starting.stakes(room, [member])
    # Somebody whose last hand is not settled may be ready, and is dealt in once it is.
    if balances and not starting.can_pay(room, member, balances):
        raise Refusal("too_few_coins")
    member.ready = True
    room.save(member)


def _require_free_to_move(room: LockedRoom, member: Member | None) -> None:
    """Seats change between matches, and at an open table for whoever is not in the match."""
    tied = bool(member and room.in_match(member)) if room.game.open_table else room.playing
    if tied or room.is_level:
        raise Refusal("game_started")
