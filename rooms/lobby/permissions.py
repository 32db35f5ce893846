"""Who may make each room call. The check that refuses a call also builds the room's `prompt`."""

from django.utils.translation import gettext_noop as _

from accounts.refusals import Refusal
from rooms.lobby.formats import format_of
from rooms.lobby.seating import Denied, Player, Role, Seating

Room = Seating[Player]
Verdict = Denied | None
NO_EFFECT = Denied("")  # the call succeeds and changes nothing, so it is not offered
_RESERVED = Denied("room_full", _("The seats in that room are reserved."), {"reserved": True})
_FIXED = Denied("in_tournament")


def enforce(verdict: Verdict) -> bool:
    """Raise the refusal, if it is one. False if there is nothing to do."""
    if verdict and verdict is not NO_EFFECT:
        raise Refusal(verdict.code, verdict.message, details=verdict.details)
    return verdict is None


def prompt(room: Room, role: Role, members: int) -> list[str]:
    if not role.inside:
        offers = {
            "join_room": role.signed_in and not join_room(room, role),
            "watch": not watch(room, role),
        }
        return [name for name, offered in offers.items() if offered]
    seats = range(room.game.seats)
    offers = {
        "ready": not ready(room, role),
        "unready": not unready(room, role),
        "start_game": not start_game(room, role),
        "add_bot": not add_bot(room, role),
        "clear_seat": any(not remove(room, role, player) for player in room.seated),
        "kick": members > 1 and not remove(room, role, None),
        "take_seat": role.signed_in and any(not take_seat(room, role, seat) for seat in seats),
        "unseat": not unseat(room, role),
        "leave_room": not leave_room(room, role),
        "close_room": not close_room(room, role),
        "say": role.signed_in,
    }
    return [name for name in format_of(room).offered_calls or offers if offers[name]]


def join_room(room: Room, role: Role) -> Verdict:
    if role.seat is not None:
        return NO_EFFECT
    return _may_sit(room, role) or _has_a_seat_open(room)


def watch(room: Room, role: Role) -> Verdict:
    if role.inside:
        return NO_EFFECT
    return None if room.options.spectators else Denied("no_spectators")


def ready(room: Room, role: Role) -> Verdict:
    room_format, own = format_of(room), room.at(role.seat)
    if own is None:
        return Denied("not_seated")
    # A second press may land just after the first has started the match.
    if own.ready or room_format.is_busy(room, own) or room_format.is_over(room):
        return NO_EFFECT
    return Denied("blocked") if own.visitor in room_format.kept_out(room) else None


def unready(room: Room, role: Role) -> Verdict:
    own = room.at(role.seat)
    if own is None:
        return Denied("not_seated")
    if room.in_match(own):
        return Denied("game_started")
    return None if own.ready else NO_EFFECT


def start_game(room: Room, role: Role) -> Verdict:
    if not role.host:
        return Denied("not_host")
    if room.reserved and not room.playing:  # neither of them is in charge of the other
        return Denied("not_ready")
    return Denied("game_started") if room.playing else format_of(room).check_start(room, role)


def add_bot(room: Room, role: Role) -> Verdict:
    if denied := _is_host(role) or _has_a_seat_open(room):
        return denied
    if room.reserved:
        return _RESERVED
    if room.options.rated:
        return Denied(
            "registered_only", _("A match against one of the site's bots cannot be rated.")
        )
    return None


def remove(room: Room, role: Role, target: Player | None) -> Verdict:
    if denied := _is_informal(room) or _is_host(role) or _is_free_to_move(room, target):
        return denied
    if target and target.visitor == room.host_id:
        return Denied("bad_request", _("You cannot remove yourself. Leave the room instead."))
    return _RESERVED if target and room.reserved_seat(target.visitor) is not None else None


def take_seat(room: Room, role: Role, seat: int) -> Verdict:
    """One's own, to change hero or deck."""
    own = room.at(role.seat)
    if seat >= room.game.seats:
        return Denied("bad_request", f"This game has seats 0 to {room.game.seats - 1}.")
    if denied := _may_sit(room, role) or _is_free_to_move(room, own):
        return denied
    if own and seat == own.seat:
        return _is_informal(room) if own.hero else NO_EFFECT
    if own and room.pairing:
        return _FIXED
    is_kept = room.reserved and room.match_id is None and seat != role.reserved_seat
    return Denied("seat_taken") if is_kept or room.at(seat) else None


def unseat(room: Room, role: Role) -> Verdict:
    if role.seat is None:
        return NO_EFFECT
    return _is_informal(room) or _is_free_to_move(room, room.at(role.seat))


def leave_room(room: Room, role: Role) -> Verdict:
    tied = room.in_match(room.at(role.seat)) and not format_of(room).may_abandon
    return Denied("in_match") if tied else None


def close_room(room: Room, role: Role) -> Verdict:
    tied = room.playing and not format_of(room).may_abandon
    return _is_informal(room) or _is_host(role) or (Denied("in_match") if tied else None)


def _is_informal(room: Room) -> Verdict:
    """Or else a tournament decides who sits where, with what, and for how long."""
    return _FIXED if room.pairing else None


def _is_host(role: Role) -> Verdict:
    return None if role.host else Denied("not_host")


def _may_sit(room: Room, role: Role) -> Verdict:
    return _RESERVED if room.reserved and role.reserved_seat is None else None


def _has_a_seat_open(room: Room) -> Verdict:
    return _is_free_to_move(room, None) if room.free_seats else Denied("room_full")


def _is_free_to_move(room: Room, player: Player | None) -> Verdict:
    room_format = format_of(room)
    tied = room_format.fixed_seats or room_format.is_busy(room, player)
    return Denied("game_started") if tied else None
