"""The answers of the tournaments' routes."""

from datetime import datetime
from typing import Annotated, Any, TypedDict

from tournaments.models import Entrant, Pairing, Tournament
from tournaments.pairing.field import Format, Outcome

NEXT = (
    "start",
    "called",
    "playing",
    "bye",
    "others",
    "round",
    "paused",
    "eliminated",
    "out",
    "over",
)
_Outcome = Annotated[str, tuple(each.value for each in Outcome)]
_UserId = Annotated[int | None, "Null for one of the site's bots, or a deleted account."]


class OrganiserShape(TypedDict):
    user_id: _UserId
    username: str


class TournamentSummaryShape(TypedDict):
    id: str
    name: Annotated[str | None, "Null if it is hidden, or its author's account is deleted."]
    organiser: OrganiserShape
    public: bool
    game: str
    options: Annotated[dict[str, Any], "Of each match."]
    set_version: Annotated[int | None, "Of the set that `options` names."]
    format: Annotated[str, [each.value for each in Format]]
    best_of: int
    break_seconds: int
    show_up_seconds: int
    status: Annotated[str, Tournament.Status.values]
    paused: bool
    cancelled_because: Annotated[str, tuple(Tournament.Cause.values)] | None
    round: Annotated[int, "The latest that is paired, or 0."]
    planned_rounds: Annotated[int | None, "Null until the start, unless the organiser chose."]
    players: int
    most_players: int
    created_at: datetime
    starts_at: Annotated[datetime | None, "Null if its organiser starts it."]
    started_at: datetime | None
    ended_at: datetime | None
    version: Annotated[int, "It rises with every change."]


class TournamentStandingShape(TypedDict):
    rank: int
    entrant: Annotated[int, "Its id, as in a pairing's `entrants`."]
    user_id: _UserId
    username: str
    bot: bool
    level: Annotated[str | None, "Of one of the site's own bots."]
    seed: int | None
    rating: Annotated[int | None, "At the start."]
    hero: Annotated[str | None, "Null until the start."]
    points: float
    opponents: Annotated[float, "The first tie-break: the points of all their opponents."]
    beaten: Annotated[float, "The second: of those they beat, and half of those they drew with."]
    wins: int
    draws: int
    losses: int
    byes: int
    status: Annotated[str, [*Entrant.Status.values, "eliminated"]]
    won: bool


class CorrectionShape(TypedDict):
    outcome: _Outcome
    reason: Annotated[str | None, "Null if it is hidden, or its author's account is deleted."]
    at: datetime


class PairingShape(TypedDict):
    round: int
    number: Annotated[int, "In a knockout, its place in the bracket."]
    players: Annotated[list[str], "Two names or, for a bye, one."]
    entrants: list[int]
    matches: Annotated[list[str], "Their ids, oldest first."]
    code: Annotated[str | None, "Of its room, which closes once it is decided."]
    status: Annotated[str, ("waiting", "playing", "decided")]
    wins: Annotated[list[int], "Matches, in the order of `players`."]
    draws: int
    outcome: _Outcome | None
    reason: Annotated[str, tuple(Pairing.Reason.values)] | None
    corrections: list[CorrectionShape]
    correctable: Annotated[bool, "By whoever has `correct` in the tournament's `prompt`."]


class RoundShape(TypedDict):
    number: int
    pairings: list[PairingShape]


class OwnEntryShape(TypedDict):
    entrant: int
    hero: str | None
    deck: str | None
    next: Annotated[str, NEXT]
    pairing: Annotated[PairingShape | None, "Theirs in the latest round."]
    show_up_in_ms: Annotated[int | None, "While they are called."]


class OwnTournamentShape(TournamentSummaryShape):
    next_round_in_ms: Annotated[int | None, "Until the set start, or the end of a break."]
    you: Annotated[OwnEntryShape | None, "Null unless the caller has entered."]


class TournamentShape(OwnTournamentShape):
    standings: list[TournamentStandingShape]
    rounds: list[RoundShape]
    prompt: Annotated[list[str], "What the caller may do."]


class TournamentsShape(TypedDict):
    next: str | None
    previous: str | None
    results: list[TournamentSummaryShape]


class OwnTournamentsShape(TypedDict):
    results: list[OwnTournamentShape]
