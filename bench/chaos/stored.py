"""What the database holds, read with plain SQL and replayed without the server's code."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bench.chaos.cup_record import Board, StoredCup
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
    bots: dict[str, int] = field(default_factory=dict)  # their seats, by name
    ratings: dict[str, tuple[int | None, int | None]] = field(default_factory=dict)  # before, after
    tournament: str | None = None
    series: str | None = None

    @property
    def sides(self) -> dict[str, int]:
        return self.seats | self.bots

    @property
    def ended_at(self) -> int:
        return self.entries[-1].at if self.entries else self.started_at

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
        tournament,
        series,
    ) in connection.execute(
        "SELECT id, public_id, game, rules_version, options, setup, seed, status, result, "
        f"plies, {_STARTED_AT[vendor]}, tournament, series FROM matches_match ORDER BY id"
    ):
        options, setup, result = map(_json, (options, setup, result))
        matches[name] = by_key[key] = StoredMatch(
            game, version, options, setup, bytes(seed), status, result, plies, round(at)
        )
        matches[name].tournament, matches[name].series = tournament, series
    for key, seat, outcome, username, level, before, after in connection.execute(
        "SELECT match_id, seat, outcome, username, bot_level, rating_before, rating_after "
        "FROM matches_player LEFT JOIN accounts_user ON accounts_user.id = user_id"
    ):
        by_key[key].outcomes[seat] = outcome
        if username:
            by_key[key].seats[username] = seat
            by_key[key].ratings[username] = before, after
        else:
            by_key[key].bots[_bot_name(level)] = seat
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
    books = Books(ledger, dict(purses))
    for name, game, matches, rating in connection.execute(
        f"SELECT username, game, matches, rating FROM matches_rating {user}"
    ):
        books.rated[name, game], books.ratings[name, game] = matches, rating
    return books


def read_challenges(connection: Any) -> dict[int, StoredChallenge]:
    rows = connection.execute(
        "SELECT c.id, sender.username, recipient.username, c.status, public_id, code "
        "FROM rooms_challenge c JOIN accounts_user sender ON sender.id = sender_id "
        "LEFT JOIN accounts_user recipient ON recipient.id = recipient_id "
        "LEFT JOIN matches_match ON matches_match.id = match_id"
    )
    return {pk: StoredChallenge(*rest) for pk, *rest in rows}


def read_tournaments(connection: Any) -> dict[str, StoredCup]:
    cups, by_key, names = {}, {}, {}
    for key, name, status, kind, rounds, best_of, options in connection.execute(
        "SELECT id, public_id, status, format, rounds, best_of, options FROM tournaments_tournament"
    ):
        cups[name] = by_key[key] = StoredCup(status, kind, rounds, best_of, _json(options)["rated"])
    for entrant, key, username, level, won in connection.execute(
        "SELECT e.id, tournament_id, username, bot_level, won FROM tournaments_entrant e "
        "LEFT JOIN accounts_user ON accounts_user.id = user_id"
    ):
        names[entrant] = username or _bot_name(level)
        by_key[key].entrants.append(names[entrant])
        if won:
            by_key[key].winners.add(names[entrant])
    for key, first, second, matches, number, *rest in connection.execute(
        "SELECT tournament_id, first_id, second_id, matches, round, number, series, code, outcome, "
        "reason FROM tournaments_pairing ORDER BY round, number"
    ):
        players = tuple(names[entrant] for entrant in (first, second) if entrant)
        by_key[key].boards.append(Board(players, _json(matches), number, *rest))
    return cups


def _bot_name(level: str) -> str:
    return f"{level.capitalize()} bot"


def _json(value: Any) -> Any:
    return json.loads(value) if isinstance(value, str) else value
