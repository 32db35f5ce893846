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


class Game(ABC, Generic[State]):
    """One version of one game's rules.

    `apply`, `time_out` and `resign` change the state that they are given, which is always a copy.
    Their outcome may depend on nothing but their arguments, or stored matches would not replay.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rules_version: ClassVar[int]
    seats: ClassVar[int]
    actions: ClassVar[tuple[type[Action], ...]]

    def setup(self, options: Mapping[str, Any]) -> Json:
        """What is fixed before the deal. It is public, and stored with the match."""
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
        return "That move is not allowed now."

    @abstractmethod
    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        """Play an action from the seat's prompt."""

    @abstractmethod
    def time_out(self, state: State) -> list[Event]:
        """The seat on turn ran out of time. This must end its turn, or the match."""

    @abstractmethod
    def resign(self, state: State, seat: int, reason: str) -> list[Event]:
        """`seat` is out. If that ends the match, `reason` is the result's."""

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> Json:
        """Build it from what `viewer` may see. Never copy the state and blank the secrets."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """None while the match goes on."""

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        """Choose from `sight.prompt`. A bot that searches must stop soon after `has_time` says no.

        Only `hard` is given any time: the other levels run on the server's event loop.
        The choice is logged like a player's, so bots may change without a new rules version.
        """
        return chance.choice(sight.prompt)
