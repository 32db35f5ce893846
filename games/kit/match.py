"""A match under test, and how a fault in it is reported."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import msgspec

from games.interface import Action, Audience, Game, Json, Lineup, Viewer
from games.position import Position

SAMPLES = 25  # positions of a long match, for checks that try much in each


class GameFault(AssertionError):
    """The game broke a promise of the interface."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise GameFault(fault)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@dataclass
class Match:
    game: Game[Any]
    seed: bytes
    lineup: Lineup
    setup: Json = field(default_factory=dict)
    positions: list[Position] = field(default_factory=list)  # by ply
    log: list[tuple[int, Action]] = field(default_factory=list)

    @property
    def seats(self) -> range:
        return range(self.game.seats)

    @property
    def viewers(self) -> list[Viewer]:
        return [*self.seats, *Audience]

    @property
    def live(self) -> list[Position]:
        return self.positions[:-1]

    def sample(self) -> list[Position]:
        # An odd step, or a game of two would always show the same seat on turn.
        return self.live[:: len(self.live) // SAMPLES | 1]

    def known_actions(self) -> list[Action]:
        prompts = (position.prompt(seat) for position in self.sample() for seat in self.seats)
        return list({as_json(action): action for prompt in prompts for action in prompt}.values())

    @contextmanager
    def at(self, ply: int) -> Iterator[None]:
        """Whatever goes wrong inside is reported with the way to get there."""
        try:
            yield
        except Exception as error:
            what = str(error) if isinstance(error, GameFault) else f"It raised {error!r}."
            raise GameFault(f"{self.game.name}: {what}\n{self._way_to(ply)}") from error

    def _way_to(self, ply: int) -> str:
        entries = [
            f"entry {number}: seat {seat} {as_json(action)}"
            for number, (seat, action) in enumerate(self.log[:ply], 1)
        ]
        place = f"entry {ply}" if ply else "the deal"
        head = f"At {place}, with seed {self.seed.hex()} and setup {self.setup!r}."
        return "\n".join([head, *entries[-10:]])
