"""The usual room: a match needs every seat, and the next begins when everybody is ready."""

from collections.abc import Mapping

from django.utils.translation import gettext_noop

from accounts.refusals import Refusal
from rooms.lobby import admission, starting
from rooms.lobby.formats.base import Format
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Denied, Player, Role, Seating, are_enough, is_willing
from rooms.models import Member, Room

_OFFLINE = gettext_noop("A player is offline. The match can start once they are back.")


class RematchFormat(Format):
    rotates_seats = True

    def kept_out(self, room: Seating[Player]) -> set[int]:
        return {p.visitor for p in room.seated if p.visitor} if room.blocks() else set()

    def check_start(self, room: Seating[Player], host: Role) -> Denied | None:
        if not _is_full(room):
            return Denied("seats_empty")
        # Otherwise a host could win from somebody who has only left their tab open.
        if room.match_id and (room.options.rated or room.quick or room.game.ante(room.all_options)):
            return Denied("not_ready")
        if self.kept_out(room):
            return Denied("blocked")
        return None if _all_present(room) else Denied("not_ready", _OFFLINE)

    def waits_for(self, room: Seating[Player], player: Player) -> bool:
        return _is_due(room)

    def start_now(self, room: LockedRoom) -> None:
        admission.may_start(room, room.host_id)
        self._start(room)

    def start_if_due(self, room: LockedRoom) -> None:
        if _is_due(room):
            self._start(room)

    def resume(self, room: LockedRoom, user_id: int) -> None:
        if not self.kept_out(room):
            admission.may_start(room, user_id)
            self.start_if_due(room)

    def move_on(self, room: LockedRoom) -> None:
        # Whoever was ready for the last opponent may be away, finding the next.
        if room.seat_emptied and not room.deleted:
            starting.make_unready(room, room.players)

    def _start(self, room: LockedRoom) -> None:
        balances = starting.stakes(room, room.seated)
        if not all(starting.can_pay(room, member, balances) for member in room.seated):
            raise Refusal("too_few_coins", gettext_noop("Not everybody can pay the ante yet."))
        self._deal(room, balances)

    def _deal(self, room: LockedRoom, balances: Mapping[Member, int]) -> None:
        starting.deal(room, dict(enumerate(self._next_order(room))), balances)

    def _next_order(self, room: LockedRoom) -> list[Member]:
        order = room.seated
        return order[1:] + order[:1] if room.match_id and self.rotates_seats else order


def _is_due(room: Seating[Player]) -> bool:
    """Whether it starts its match unasked."""
    if not _is_full(room):
        return False
    if room.match_id or room.start == Room.Start.READY:
        return all(map(is_willing, room.seated))
    return room.start == Room.Start.AUTO and _all_present(room)


def _is_full(room: Seating[Player]) -> bool:
    return not room.free_seats and are_enough(room.seated)


def _all_present(room: Seating[Player]) -> bool:
    """No match starts against somebody who has gone."""
    return all(player.away_since is None for player in room.seated)
