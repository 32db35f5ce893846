"""What the server needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from enum import Enum
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

Json = dict[str, Any]
State = TypeVar("State")

MOST_SEATS = 6


def gettext_noop(text: str) -> str:
    """Marks a whole sentence for translation, which happens on its way to a person."""
    return text


class Audience(Enum):
    """A viewer who has no seat."""

    SPECTATOR = "spectator"
    ALL_SEEING = "all_seeing"  # only for matches that are over


Viewer = int | Audience


class Action(msgspec.Struct, tag_field="type", frozen=True):
    """Something that a player does. Each kind is a subclass, whose `tag` is its JSON `type`."""


class Event(msgspec.Struct, frozen=True):
    """Something that happened. Everybody learns `public`; only `owner` learns `private` too."""

    public: Json
    owner: int | None = None
    private: Json | None = None

    def seen_by(self, viewer: Viewer) -> Json:
        if self.private and viewer in (self.owner, Audience.ALL_SEEING):
            return self.public | self.private
        return self.public


def turn_changed(seat: int, turn_number: int) -> Event:
    """The event that begins a turn. An entry restarts the clock only if it causes one."""
    return Event({"type": "turn_changed", "seat": seat, "turn_number": turn_number})


class Result(msgspec.Struct, frozen=True):
    """How a match ended. A draw has no winners."""

    winners: tuple[int, ...]
    reason: str


BOT_LEVELS = ("easy", "normal", "hard")
HasTime = Callable[[], bool]


class Sight(msgspec.Struct, frozen=True):
    """All that a bot is given: what a player in its seat would be sent."""

    seat: int
    view: Json
    prompt: Sequence[Action]
    known: Any = None  # as `Game.known` gives it


class Entrant(msgspec.Struct, frozen=True):
    """What a player brings to a match."""

    hero: str = ""
    coins: int = 0
    deck: Mapping[str, int] = {}  # card -> copies, in a game that `uses_decks`


class CardSource(msgspec.Struct, frozen=True):
    """The version of a set of cards that a match is played with."""

    id: str
    version: int
    content: Any


class Lineup(msgspec.Struct, frozen=True):
    """Who is about to play. An open table's seats that are not dealt in hold None."""

    entrants: Sequence[Entrant | None]
    options: Mapping[str, Any]
    last_winners: tuple[int, ...] = ()  # seats of those who won the room's previous match
    card_set: CardSource | None = None  # in a game that `uses_decks`


class Level(msgspec.Struct, frozen=True):
    """A level, which a person plays in seat 0 against a bot in seat 1."""

    number: int
    title: str
    teaches: str
    goal: str
    bot: str
    experience: int  # for the first win
    heroes: tuple[str, ...] = ()  # by seat, for the match's record. Empty for a side with none.


class Game(ABC, Generic[State]):
    """One version of one game's rules. The class takes no arguments.

    `apply`, `time_out` and `resign` change the state that they are given, which is always a copy.
    Their outcome may depend on nothing but their arguments, or stored matches would not replay.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rules_version: ClassVar[int]
    seats: ClassVar[int]
    actions: ClassVar[tuple[type[Action], ...]]
    # At an open table, matches start with any two or more who are ready, players keep their seats,
    # and others come and go meanwhile. Any other game needs all its seats filled.
    open_table: ClassVar[bool] = False
    rated: ClassVar[bool] = True
    turn_seconds: ClassVar[int] = 30  # unless the room's options say otherwise
    # Players bring a deck from the set of cards that the room's option `set` names.
    uses_decks: ClassVar[bool] = False
    # The game's own room options, each with its values. The first is the default.
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    teaches: ClassVar[tuple[str, ...]] = ()  # the games that its levels are a way into
    offered_with: ClassVar[str | None] = None  # a site that withholds that game withholds this too
    # Its matches can be reviewed and tried again. That takes two seats, no coins and `redeal`.
    reviews: ClassVar[bool] = False
    playouts: ClassVar[type[Any] | None] = None  # its own subclass of the review's `Playouts`

    def heroes(self) -> Sequence[Json]:
        """What a player picks from, each with a `name` and a `title`. The first is the default."""
        return ()

    def levels(self) -> Sequence[Level]:
        """A game that has any is played only through them. `setup` gets the option `level`."""
        return ()

    def ante(self, options: Mapping[str, Any]) -> int:
        """The coins that a player needs to be dealt in. 0 if the game is not played for coins."""
        return 0

    def setup(self, lineup: Lineup) -> Json:
        """What is fixed before the deal. It is stored, and public once the match is over."""
        return {}

    @abstractmethod
    def start(self, seed: bytes, setup: Json) -> State:
        """Deal. All chance comes from `seed`, through `games.shuffle`."""

    def copy(self, state: State) -> State:
        """Runs once per move, so a busy game may want something quicker."""
        return deepcopy(state)

    @abstractmethod
    def turn(self, state: State) -> int:
        """The seat whose clock runs. Not asked once there is a result."""

    @abstractmethod
    def prompt(self, state: State, seat: int) -> Sequence[Action]:
        """Every action that `seat` may take now, on turn or not. Nothing else is accepted."""

    def why_not(self, state: State, seat: int, action: Action) -> str:
        """Explain to `seat` why `action` is not in its prompt, from what `seat` can see."""
        return gettext_noop("That move is not allowed now.")

    @abstractmethod
    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        """Play an action from the seat's prompt."""

    @abstractmethod
    def time_out(self, state: State) -> list[Event]:
        """The seat on turn ran out of time. This must end its turn, or the match."""

    @abstractmethod
    def resign(self, state: State, seat: int, reason: str) -> list[Event]:
        """`seat` is out. If that ends the match, the result should have this `reason`."""

    def is_out(self, state: State, seat: int) -> bool:
        """Was `seat` never dealt in, or has it dropped out for good? Then it may leave the room."""
        return False

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> Json:
        """Build it from what `viewer` may see. Never copy the state and blank the secrets."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """None while the match goes on."""

    def winnings(self, state: State) -> Sequence[int]:
        """Per seat, the coins won or lost in a match that is over. They must sum to zero."""
        return ()

    def known(self, state: State, seat: int) -> Any:
        """What `seat` knows without being sent it, such as printed cards. Bots are given it."""
        return None

    def forecast(self, sight: Sight, action: Action) -> Json | None:
        """What an action of `sight.prompt` would do, for a board to show before it is played."""
        return None

    def redeal(self, state: State, viewer: Viewer, seed: bytes) -> None:
        """Deal anew all that `viewer` cannot see. From here on, all chance comes from `seed`.

        Sort the unseen cards before you shuffle them, so that how they lay leaves no trace.
        Stored retries rely on the outcome, so a change to it needs a new rules version.
        """
        raise NotImplementedError

    def estimate(self, state: State) -> float | None:
        """Seat 0's chance of winning, at a glance. Without it, a review plays to the end."""
        return None

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        """Choose from `sight.prompt`. A bot that searches must stop soon after `has_time` says no.

        Only `hard` is given any time: the other levels run on the server's event loop.
        The choice is logged like a player's, so bots may change without a new rules version.
        """
        return chance.choice(sight.prompt)
