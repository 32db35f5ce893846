"""A room's players and seats: what its rules need, whether it is locked or only cached."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.interface import Game, Json
from matches.options import TRIED_AGAIN, Options
from matches.series import Played


class Player(Protocol):
    """A person or a bot."""

    visitor: int | None
    bot_level: str
    seat: int | None
    hero: str
    ready: bool
    away_since: int | None

    @property
    def dealt_in(self) -> bool: ...

    @property
    def in_other_match(self) -> bool: ...


P = TypeVar("P", bound=Player)
# Any Player. With that as its bound, mypy would not accept a model.
T = TypeVar("T", covariant=True)


class Role(NamedTuple):
    """All that makes what one visitor may see and do in a room differ from another's."""

    inside: bool = False
    signed_in: bool = False
    host: bool = False
    seat: int | None = None
    reserved_seat: int | None = None


class Reservation(NamedTuple):
    """A seat that is kept for a user, and what they bring unless they choose again.

    In a tournament nobody chooses again, and the seat may be a bot's.
    """

    user_id: int | None
    hero: str = ""
    deck: str = ""
    bot_level: str = ""
    cards: Mapping[str, int] | None = None  # of a deck that is fixed


class PairingTerms(NamedTuple):
    """What makes a room part of a tournament."""

    tournament: str
    series: str  # the key of its matches
    decisive: bool  # a level score is played on
    listed: bool
    set_version: int | None
    over: bool = False  # the tournament wants no more matches from it


class RetryTerms(NamedTuple):
    """Where each match of a retry's room begins. The room keeps them among its options."""

    match: str
    ply: int
    turn: int  # the seat on turn there
    bot_level: str
    set_version: int | None


class Denied(NamedTuple):
    """A refusal that is not raised yet."""

    code: str
    message: str | None = None
    details: Json | None = None


class RoomEvent(NamedTuple):
    """What a change did to a player, as stored with the room."""

    version: int
    name: str
    member_id: int
    reason: str | None = None


class Seating(Generic[T]):
    __slots__ = ()

    game: Game[Any]
    options: Options
    all_options: Json  # with the game's own
    quick: bool
    start: str
    host_id: int
    match_id: int | None  # the latest
    playing: bool
    out: int  # as in the live match's Clock
    due_at: int | None
    awaits_result: bool
    players: Sequence[T]  # seated or not
    reserved: Sequence[Reservation]  # by their seats in the first match. If any, nobody else sits.
    pairing: PairingTerms | None

    def blocks(self) -> Sequence[tuple[int, int]]:
        """`(blocker, blocked)` among those who are seated, the oldest first."""
        raise NotImplementedError

    def series_matches(self) -> list[Played]:
        """As `series.read` gives them, for the series that its latest match belongs to."""
        raise NotImplementedError

    @property
    def retry(self) -> RetryTerms | None:
        terms = self.all_options.get(TRIED_AGAIN)
        return RetryTerms(*terms) if terms else None

    @property
    def shown_options(self) -> Json:
        """A retry's record must not give away the id of the match that it came from."""
        return self.all_options | {TRIED_AGAIN: True} if self.retry else self.all_options

    @property
    def seated(self: "Seating[P]") -> list[P]:
        return sorted((p for p in self.players if p.seat is not None), key=lambda p: p.seat or 0)

    @property
    def free_seats(self: "Seating[Player]") -> list[int]:
        return sorted(set(range(self.game.seats)) - {player.seat for player in self.players})

    def at(self: "Seating[P]", seat: int | None) -> P | None:
        return None if seat is None else next((p for p in self.players if p.seat == seat), None)

    def reserved_seat(self, visitor: int | None) -> int | None:
        kept = (n for n, each in enumerate(self.reserved) if visitor and each.user_id == visitor)
        return next(kept, None)

    def reservation_of(self, player: Player) -> Reservation:
        own = player.visitor, player.bot_level
        return next(each for each in self.reserved if (each.user_id, each.bot_level) == own)

    @property
    def keeps_seats(self) -> bool:
        """While it has a match to wait for, a reserved room stays open even when it is empty."""
        if self.pairing:
            return not self.pairing.over
        return bool(self.reserved) and self.match_id is None

    def in_match(self, player: Player | None) -> bool:
        """Dealt into the live match, and not out of it."""
        if not (self.playing and player and player.dealt_in):
            return False
        return player.seat is not None and not self.out >> player.seat & 1


def is_willing(player: Player) -> bool:
    """An offer that a restart has left standing counts once its maker is back."""
    return player.ready and player.away_since is None


def are_enough(players: Sequence[Player]) -> bool:
    """Bots start no match without a person."""
    return len(players) >= 2 and any(player.visitor for player in players)
