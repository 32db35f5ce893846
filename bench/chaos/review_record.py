"""What the clients saw of reviews, and what the database held of reviews and retries at the end."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.interface import Json


@dataclass(slots=True)
class Asked:
    """A match whose review somebody asked for."""

    statuses: list[int] = field(default_factory=list)  # of the answers to that
    waited_ms: int = 0
    moves: list[Json] | None = None  # as a player was shown them

    @property
    def acknowledged(self) -> bool:
        return any(status in (200, 202) for status in self.statuses)


class StoredReview(NamedTuple):
    match: str
    state: str
    findings: Json | None


class StoredSeat(NamedTuple):
    match: str
    username: str
    public: bool  # it, or its match, is listed or rated
    experience: int


@dataclass
class ReviewRecord:
    asked: dict[str, Asked] = field(default_factory=dict)
    stored: list[StoredReview] = field(default_factory=list)
    seats: list[StoredSeat] = field(default_factory=list)
    tallies: dict[str, tuple[int, int]] = field(default_factory=dict)  # matches, experience
    considered: set[str] = field(default_factory=set)  # for a review, so that none is picked twice

    def read(self, connection: Any) -> None:
        match = "JOIN matches_match m ON m.id = match_id"
        user = "JOIN accounts_user u ON u.id = user_id"
        rows = connection.execute(
            f"SELECT public_id, state, findings FROM matches_matchreview {match}"
        )
        self.stored = [StoredReview(name, state, json.loads(text)) for name, state, text in rows]
        rows = connection.execute(
            "SELECT public_id, username, m.listed OR p.listed OR m.rated OR p.rated, p.experience "
            f"FROM matches_player p {match} {user}"
        )
        self.seats = [StoredSeat(*row) for row in rows]
        rows = connection.execute(
            "SELECT username, sum(wins + losses + draws), sum(t.experience) "
            f"FROM matches_tally t {user} WHERE against = 0 AND hero = '' GROUP BY username"
        )
        self.tallies = {name: (matches, experience) for name, matches, experience in rows}
