"""What the clients saw of tournaments, and what the database held at the end."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from games.interface import Json


class Board(NamedTuple):
    """A stored pairing."""

    players: tuple[str, ...]
    matches: list[str]
    round: int
    number: int
    series: str
    code: str
    outcome: str
    reason: str

    @property
    def winner(self) -> str | None:
        return dict(zip(("first", "second"), self.players, strict=False)).get(self.outcome)


@dataclass
class StoredCup:
    status: str
    format: str
    rounds: int | None
    best_of: int
    rated: bool
    entrants: list[str] = field(default_factory=list)
    winners: set[str] = field(default_factory=set)
    boards: list[Board] = field(default_factory=list)  # by round

    @property
    def by_round(self) -> dict[int, list[Board]]:
        return {number: list(same) for number, same in groupby(self.boards, lambda b: b.round)}


class Sighting(NamedTuple):
    """A pairing as a client was shown it. An event names only its receiver, and no number."""

    tournament: str
    round: int
    players: tuple[str, ...]
    code: str | None
    matches: tuple[str, ...]
    number: int | None = None
    outcome: str | None = None

    @classmethod
    def of(cls, tournament: str, pairing: Json) -> "Sighting":
        return cls(
            tournament,
            pairing["round"],
            tuple(pairing["players"]),
            pairing["code"],
            tuple(pairing["matches"]),
            pairing["number"],
            pairing["outcome"],
        )

    def fits(self, board: Board, matches: Collection[str]) -> bool:
        if self.number is None:
            is_theirs = self.players[0] in board.players
        else:
            is_theirs = (self.number, self.players) == (board.number, board.players)
        is_same = self.code in (None, board.code) and self.outcome in (None, board.outcome)
        return is_theirs and is_same and set(self.matches) <= set(matches)


class Readiness(NamedTuple):
    username: str
    code: str
    after: str | None  # the match before, in a series


@dataclass
class Cup:
    """A tournament, as its organiser saw it."""

    entered: set[str] = field(default_factory=set)  # acknowledged
    late: set[str] = field(default_factory=set)  # asked to enter after the start
    left: set[str] = field(default_factory=set)  # asked to withdraw
    cut_short: bool = False  # everybody withdrew, because the run was over
    changed_at: list[int] = field(default_factory=list)
    # From those changes on, only a no-show was awaited. The value is the time to show up, in ms.
    awaiting_absent: dict[int, int] = field(default_factory=dict)
    final: Json | None = None


@dataclass
class CupRecord:
    held: dict[str, Cup] = field(default_factory=dict)
    sightings: set[Sighting] = field(default_factory=set)
    ready_sent: set[Readiness] = field(default_factory=set)
    ready_in_time: set[Readiness] = field(default_factory=set)  # acknowledged, in an open room
    stored: dict[str, StoredCup] = field(default_factory=dict)
