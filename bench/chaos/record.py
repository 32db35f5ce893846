"""What the clients and the fault schedule wrote down. Times are milliseconds since 1970."""

import time
from collections import Counter
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from bench.chaos.cup_record import CupRecord
from bench.chaos.review_record import ReviewRecord
from games.interface import Json

GIVE_UP = {"type": "give_up"}


def now() -> int:
    return int(time.time() * 1000)


def digest(*values: Any) -> bytes:
    """The same for a frame's JSON and for the objects that it was made from."""
    plain = msgspec.to_builtins(values)
    return blake2b(msgspec.json.encode(plain, order="sorted"), digest_size=8).digest()


@dataclass(slots=True)
class Move:
    """One decision of a player, however often it was sent."""

    match: str
    seat: int
    seen_ply: int
    action: Json
    unanswered: int = 0  # sends that met a 503 or silence, so each may have been stored
    acknowledged: bool = False
    ply: int | None = None  # from the acknowledgement; that of `give_up` names none
    refusal: str | None = None


@dataclass(slots=True)
class Frame:
    """A `snapshot`, `game_event` or `game_over`, as one socket received it."""

    socket: int
    username: str
    kind: str
    match: str
    ply: int | None = None
    shown: bytes | None = None  # a digest of turn, view and prompt
    events: bytes | None = None
    result: Json | None = None

    @classmethod
    def of(cls, socket: int, username: str, kind: str, args: Json) -> "Frame":
        frame = cls(socket, username, kind, args["match"], result=args.get("result"))
        if kind != "game_over":
            frame.ply = args["ply"]
            frame.shown = digest(args["turn"], args["view"], args["prompt"])
        if kind == "game_event":
            frame.events = digest(args["events"])
        return frame


@dataclass(slots=True)
class Fault:
    kind: str
    struck_at: int  # it had surely taken effect
    lifted_at: int  # the repair had not yet begun
    repaired_at: int  # everything answered again
    outage: bool  # no server could take a move between the first two
    renews: bool  # the servers may rightly have renewed the clocks
    stranded: frozenset[str] = frozenset()  # players whose server went silent


@dataclass
class Books:
    """As stored at the end. A ledger row is: username, match, amount, balance."""

    ledger: list[tuple[str | None, str | None, int, int]] = field(default_factory=list)
    purses: dict[str, int] = field(default_factory=dict)
    rated: dict[tuple[str, str], int] = field(default_factory=dict)  # matches, by user and game
    ratings: dict[tuple[str, str], float] = field(default_factory=dict)


@dataclass(slots=True)
class Request:
    """A call about a challenge or an offer, however often it was sent."""

    username: str
    call: str
    args: Json
    key: str
    challenge: int | None = None  # its id
    sends: int = 0
    acknowledged: bool = False
    match: str | None = None  # what an acceptance made
    code: str | None = None

    @property
    def proposes(self) -> bool:
        return self.call in ("challenge", "create_room")

    def acknowledge(self, answer: Json) -> None:
        self.acknowledged = True
        if self.proposes:
            self.challenge = (answer.get("challenge") or answer["offer"])["id"]
        elif self.call == "join_room":
            self.match = answer["match"]["match"]
        else:
            self.match, self.code = answer.get("match"), answer.get("code")


@dataclass(slots=True)
class Visit:
    """One socket, from asking for `my_matches` until its last frame."""

    username: str
    since: int
    until: int


class Reading(NamedTuple):
    """Of a slow match's clock, after the last fault."""

    match: str
    ply: int
    at: int
    remaining_ms: int


class StoredChallenge(NamedTuple):
    sender: str
    recipient: str | None
    status: str
    match: str | None
    code: str


@dataclass
class ClubRecord:
    requests: list[Request] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    told: list[tuple[int, str, str]] = field(default_factory=list)  # of a turn: when, who, match
    readings: list[Reading] = field(default_factory=list)
    matches: set[str] = field(default_factory=set)  # the slow ones that somebody heard of
    ended: set[str] = field(default_factory=set)
    stored: dict[int, StoredChallenge] = field(default_factory=dict)  # at the end


@dataclass
class Record:
    moves: list[Move] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    refusals: Counter[tuple[str, int, str]] = field(default_factory=Counter)  # call, status, code
    counts: Counter[str] = field(default_factory=Counter)
    ended: set[str] = field(default_factory=set)  # matches whose result somebody heard
    stalls: list[str] = field(default_factory=list)  # waits that ran out
    crashes: list[str] = field(default_factory=list)  # servers that ended badly by themselves
    denials: list[str] = field(default_factory=list)  # servers that hid that they could not store
    bystanders: set[str] = field(default_factory=set)  # a returning crowd's matches
    greetings: list[tuple[int, str]] = field(default_factory=list)  # when a `hello` was answered
    logs: dict[str, str] = field(default_factory=dict)
    books: Books = field(default_factory=Books)
    club: ClubRecord = field(default_factory=ClubRecord)
    cups: CupRecord = field(default_factory=CupRecord)
    reviews: ReviewRecord = field(default_factory=ReviewRecord)
