"""A tournament's room. It plays one series between two fixed sides, and no rematch."""

from collections.abc import Mapping

from games.interface import Json
from matches import series
from matches.series import Side
from rooms.lobby import starting
from rooms.lobby.formats.series import SeriesFormat, score_of, side_of
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Player, Seating
from rooms.models import Member


class PairingFormat(SeriesFormat):
    def is_over(self, room: Seating[Player]) -> bool:
        matches = room.series_matches()
        return not room.keeps_seats or bool(matches and score_of(room, matches).finished)

    def describe_series(self, room: Seating[Player]) -> Json | None:
        return super().describe_series(room) if room.options.best_of > 1 else None

    def kept_out(self, room: Seating[Player]) -> set[int]:
        """The tournament has kept them apart if it could. Neither gets the other's chat."""
        return set()

    def start_now(self, room: LockedRoom) -> None:
        """The time to show up has passed, and both are ready, though one may be offline."""
        self._start(room)

    def move_on(self, room: LockedRoom) -> None:
        """A player stays ready when the other leaves: it shows that they came."""

    def _deal(self, room: LockedRoom, balances: Mapping[Member, int]) -> None:
        assert room.pairing
        if self.is_over(room):
            return
        matches = room.series_matches()
        first_seats = [Side(kept.user_id, kept.bot_level) for kept in room.reserved]
        members = {side_of(member): member for member in room.seated}
        order = [members[side] for side in (series.next_seats(matches) if matches else first_seats)]
        starting.deal(room, dict(enumerate(order)), balances, room.pairing.series)
