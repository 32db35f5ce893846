"""What the database holds, read with plain SQL and replayed without the server's code."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bench.chaos.record import Books, StoredChallenge
from games import catalog
from games.interface import Json
from games.position import Position, read_logged


class Entry(NamedTuple):
    ply: int
    seat: int | None
    action: Json
    at: int


@dataclass
class StoredMatch:
    game: str
    rules_version: int
    options: Json
    setup: Json
    seed: bytes
    status: str
    result: Json | None
    plies: int | None
    started_at: int
    seats: dict[str, int] = field(default_factory=dict)  # by username; bots are left out
    outcomes: dict[int, str] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    positions: list[Position] = field(default_factory=list)  # by ply, as far as the log replays

    @property
    def game_is_open(self) -> bool:
        return self.positions[0].game.open_table

    def replay(self) -> None:
        game = catalog.rules(self.game, self.rules_version)
        self.positions = [Position.deal(game, self.seed, self.setup)]
        for entry in self.entries:
            if entry.ply != len(self.positions):
                return
            try:
                action = read_logged(game, json.dumps(entry.action))
                self.positions.append(self.positions[-1].after(entry.seat, action))
            except ValueError:
                return


Stored = dict[str, StoredMatch]

_STARTED_AT = {
    "sqlite": "(julianday(started_at) - 2440587.5) * 86400000",
    "postgresql": "extract(epoch FROM started_at) * 1000",
}


def read(connection: Any, vendor: str) -> Stored:
    matches: Stored = {}
    by_key: dict[int, StoredMatch] = {}
    for (
        key,
        name,
        game,
        version,
        options,
        setup,
        seed,
        status,
        result,
        plies,
        at,
    ) in connection.execute(
        "SELECT id, public_id, game, rules_version, options, setup, seed, status, result, "
        f"plies, {_STARTED_AT[vendor]} FROM matches_match"
    ):
        options, setup, result = map(_json, (options, setup, result))
        matches[name] = by_key[key] = StoredMatch(
            game, version, options, setup, bytes(seed), status, result, plies, round(at)
        )
    for key, seat, outcome, username in connection.execute(
        "SELECT match_id, seat, outcome, username FROM matches_player "
        "LEFT JOIN accounts_user ON accounts_user.id = user_id"
    ):
        by_key[key].outcomes[seat] = outcome
        if username:
            by_key[key].seats[username] = seat
    for key, ply, seat, action, at in connection.execute(
        "SELECT match_id, ply, seat, action, at FROM matches_entry ORDER BY match_id, ply"
    ):
        by_key[key].entries.append(Entry(ply, seat, json.loads(action), at))
    for match in matches.values():
        match.replay()
    return matches


def read_books(connection: Any) -> Books:
    user = "LEFT JOIN accounts_user ON accounts_user.id = user_id"
    ledger = connection.execute(
        f"SELECT username, public_id, amount, balance FROM matches_ledgerrow {user} "
        "LEFT JOIN matches_match ON matches_match.id = match_id ORDER BY matches_ledgerrow.id"
    ).fetchall()
    purses = connection.execute(f"SELECT username, balance FROM matches_purse {user}").fetchall()
    ratings = connection.execute(f"SELECT username, game, matches FROM matches_rating {user}")
    return Books(ledger, dict(purses), {(name, game): count for name, game, count in ratings})


def read_challenges(connection: Any) -> dict[int, StoredChallenge]:
    rows = connection.execute(
        "SELECT c.id, sender.username, recipient.username, c.status, public_id, code "
        "FROM rooms_challenge c JOIN accounts_user sender ON sender.id = sender_id "
        "LEFT JOIN accounts_user recipient ON recipient.id = recipient_id "
        "LEFT JOIN matches_match ON matches_match.id = match_id"
    )
    return {pk: StoredChallenge(*rest) for pk, *rest in rows}


def _json(value: Any) -> Any:
    return json.loads(value) if isinstance(value, str) else value
