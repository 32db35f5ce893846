"""Fills an empty site with made-up matches, in a few SQL statements. Run as a module, with a count.

One match in 50 is the veteran's, and a quarter of those are against the rival. Everybody else has
about 100. Three in seven are rated, a fifth are private, and only unrated ones are drawn.
"""

import random
import sys
from typing import Any

import django
import msgspec
from django.apps import apps
from django.db import connection

from games.catalog import DEFAULT_GAME, rules
from games.position import Position

VETERAN, RIVAL, STRANGER, PASSWORD = "Veteran", "Rival", "Player7", "a long way from home"
OWNER = "Owner"
REPLAYABLE = "m1"  # the one match that has a log
FIRST_START, SECONDS_APART = 1_600_000_000, 10
LIVE = 30
SEED = bytes(32)
RULES_VERSION = 1


def fill(matches: int) -> None:
    others = max(matches // 50, 10)
    _add_users(others)
    models = [apps.get_model("matches", name) for name in ("Match", "Player")]
    indexes = [(model, index) for model in models for index in model._meta.indexes]
    with connection.schema_editor() as editor:
        for model, index in indexes:
            editor.remove_index(model, index)
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        for statement in _SQLITE_HASTE if sqlite else _POSTGRES_HASTE:
            cursor.execute(statement)
        for statement in _inserts(matches, others, sqlite):
            cursor.execute(statement)
        for model, index in indexes:
            cursor.execute(str(index.create_sql(model, connection.schema_editor())))
        _add_log()
        # PostgreSQL gathers statistics by itself on a real site. SQLite never has any.
        for statement in ["PRAGMA journal_mode=WAL"] if sqlite else _POSTGRES_SETTLE:
            cursor.execute(statement)


_SQLITE_HASTE = [
    f"PRAGMA {setting}"
    for setting in ("foreign_keys=OFF", "journal_mode=OFF", "synchronous=OFF", "cache_size=-400000")
]
_POSTGRES_HASTE = [
    "SET session_replication_role = replica",  # no foreign key checks
    "SET work_mem = '128MB'",
    "SET maintenance_work_mem = '256MB'",
]
_POSTGRES_SETTLE = [
    "SELECT setval('matches_match_id_seq', (SELECT max(id) FROM matches_match))",
    "VACUUM ANALYZE",
    "CHECKPOINT",
]


def _add_users(others: int) -> None:
    """Their ids are 1, 2, 3 and so on."""
    user: Any = apps.get_model("accounts", "User")
    for name in (VETERAN, RIVAL):
        user.objects.create_user(name, password=PASSWORD)
    user.objects.bulk_create(
        (user(username=f"Player{n}", name_key=f"player{n}") for n in range(others)), 500
    )
    user.objects.create_superuser(OWNER, password=PASSWORD)


def _inserts(matches: int, others: int, sqlite: bool) -> list[str]:
    def moment(later: int) -> str:
        seconds = f"{FIRST_START + later} + n * {SECONDS_APART}"
        return f"datetime({seconds}, 'unixepoch')" if sqlite else f"to_timestamp({seconds})"

    def json(text: str) -> str:
        return text if sqlite else f"CAST({text} AS jsonb)"

    def if_over(value: str) -> str:
        return f"CASE WHEN n <= {matches - LIVE} THEN {value} END"

    numbers = (
        f"WITH numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {matches})"
        if sqlite
        else f"WITH numbers(n) AS (SELECT generate_series(1, {matches}))"
    )
    seed = f"x'{SEED.hex()}'" if sqlite else f"decode('{SEED.hex()}', 'hex')"
    rated = "n % 7 < 3"
    drawn, winner = f"(n % 11 = 0 AND NOT {rated})", "(n % 13 / 7)"
    shared = f"'{DEFAULT_GAME}', {rated}, {rated} OR n % 3 > 0, {moment(0)}, {if_over(moment(300))}"
    winners = f"CASE WHEN {drawn} THEN '' ELSE CAST({winner} AS text) END"
    result = f"""'{{"winners": [' || {winners} || '], "reason": "gave_up"}}'"""
    options = """'{"turn_seconds": 30, "on_timeout": "skip", "spectators": true}'"""
    outcome = f"CASE WHEN {drawn} THEN 'draw' WHEN {winner} = seat THEN 'win' ELSE 'loss' END"
    user = (
        "CASE WHEN n % 50 = 0 AND seat = 0 THEN 1 WHEN n % 200 = 0 THEN 2 "
        f"ELSE 3 + (n + seat * (1 + n / 50 % ({others} - 1))) % {others} END"
    )
    counts = ", ".join(
        f"count(*) FILTER (WHERE mine.outcome = '{each}')" for each in ("win", "loss", "draw")
    )
    tally = "INSERT INTO matches_tally (user_id, against, game, wins, losses, draws, experience)"
    return [
        "INSERT INTO matches_match (id, public_id, rules_version, options, setup, seed, quick, "
        "status, result, plies, game, rated, listed, started_at, finished_at) "
        f"{numbers} SELECT n, 'm' || n, {RULES_VERSION}, {json(options)}, {json(repr('{}'))}, "
        f"{seed}, false, coalesce({if_over(repr('finished'))}, 'live'), {if_over(json(result))}, "
        f"{if_over('100')}, {shared} FROM numbers",
        "INSERT INTO matches_player (match_id, seat, user_id, bot_level, outcome, rating_before, "
        "rating_after, provisional, experience, game, rated, listed, started_at, finished_at) "
        f"{numbers} SELECT n, seat, {user}, '', coalesce({if_over(outcome)}, ''), "
        f"CASE WHEN {rated} THEN 1500 END, CASE WHEN {rated} THEN {if_over('1400 + n % 199')} END, "
        f"false, 20, {shared} FROM numbers CROSS JOIN (SELECT 0 AS seat UNION SELECT 1) seats",
        f"{tally} SELECT user_id, 0, game, {counts}, sum(experience) "
        "FROM matches_player mine GROUP BY user_id, game",
        # Head-to-head for the veteran and the rival only: no other is asked for.
        f"{tally} SELECT mine.user_id, theirs.user_id, mine.game, {counts}, 0 "
        "FROM matches_player mine JOIN matches_player theirs "
        "ON theirs.match_id = mine.match_id AND theirs.seat <> mine.seat "
        "WHERE mine.user_id <= 2 GROUP BY mine.user_id, theirs.user_id, mine.game",
        "INSERT INTO matches_rating (user_id, game, rating, deviation, volatility, provisional, "
        f"matches) SELECT id, '{DEFAULT_GAME}', 1000 + id * 7919 % 100003 / 100.0, 60, 0.06, "
        "id % 5 = 0, 40 FROM accounts_user",
    ]


def _add_log() -> None:
    entry: Any = apps.get_model("matches", "Entry")
    game = rules(DEFAULT_GAME, RULES_VERSION)
    position, chance, entries = Position.deal(game, SEED, {}), random.Random(0), []
    while (seat := position.turn) is not None:
        action = chance.choice(position.prompt(seat))
        position = position.after(seat, action)
        text = msgspec.json.encode(action).decode()
        entries.append(entry(match_id=1, ply=position.ply, seat=seat, action=text, at=0))
    entry.objects.bulk_create(entries)


if __name__ == "__main__":
    django.setup()
    fill(int(sys.argv[1]))
