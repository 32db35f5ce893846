from abc import ABC, abstractmethod
from collections.abc import Collection

from games.interface import Json
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Denied, Player, Role, Seating


class Format(ABC):
    fixed_seats = False  # nobody changes seats, or is removed
    may_abandon = False  # a player may leave during a match
    offered_calls: Collection[str] | None = None  # if `prompt` has only some

    # Questions. They build a room's description too, so they change nothing.

    def is_busy(self, room: Seating[Player], player: Player | None) -> bool:
        """Whether the live match keeps this player, or a newcomer, from changing anything."""
        return room.playing

    def is_over(self, room: Seating[Player]) -> bool:
        """Whether it will start no further match."""
        return False

    def starts_in(self, room: Seating[Player], now: int) -> int | None:
        return None

    def describe_series(self, room: Seating[Player]) -> Json | None:
        return None

    @abstractmethod
    def kept_out(self, room: Seating[Player]) -> set[int]:
        """The users whom a block keeps from the next match."""

    @abstractmethod
    def check_start(self, room: Seating[Player], host: Role) -> Denied | None:
        """Why the host cannot start a match now."""

    @abstractmethod
    def waits_for(self, room: Seating[Player], player: Player) -> bool:
        """Whether a match may have been waiting for this player to come back."""

    # Changes, inside the room's transaction.

    @abstractmethod
    def start_now(self, room: LockedRoom) -> None:
        """The host asks for it, and `check_start` has no objection."""

    def start_if_due(self, room: LockedRoom) -> None:  # noqa: B027
        """A seat was taken, or a player is ready. `move_on` follows."""

    @abstractmethod
    def resume(self, room: LockedRoom, user_id: int) -> None:
        """A player whom it `waits_for` is back."""

    @abstractmethod
    def move_on(self, room: LockedRoom) -> None:
        """After every change to the room, its deletion too, and when its `due_at` has come."""
