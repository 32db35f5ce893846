"""Appends a batch of entries and moves their clocks on, in one statement.

One, because a thread must win the GIL back after each, and each is a round trip to PostgreSQL.
An entry is stored only if its match's clock is still at the ply before it.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

import msgspec
from django.db import IntegrityError, connection

from games.interface import Level, Result
from rooms.play.clock import BOT_OVERDUE_MS
from rooms.realtime.time import NOW_SQL

# A turn runs from `at`, unless the statement was held up for longer than this.
SLACK_MS = 250


class Draft(msgspec.Struct, eq=False):
    """An entry that wants to be its match's next."""

    match_id: int
    ply: int
    seat: int | None
    action: str
    allowance: int | None  # the new turn's length; None leaves the deadline alone
    result: Result | None
    only_if_overdue: bool = False
    bot_is_next: bool = False
    walkout: int | None = None  # the user who left a quick match before moving
    out: int = 0
    winnings: Sequence[int] = ()
    level: Level | None = None
    slow: bool = False
    passes_to: int | None = None  # the user whose turn it begins, in a slow match


_FIELDS = ("match_id", "ply", "seat", "action", "at", "allowance", "bot_due", "overdue_by", "out")
_Rows = Sequence[tuple[int, *tuple[object, ...]]]


def store(drafts: Iterable[Draft], now: int, served_until: int) -> set[int]:
    """The matches whose draft was stored. No match may have two."""
    rows = [
        (
            *(draft.match_id, draft.ply, draft.seat, draft.action, now, draft.allowance),
            now + BOT_OVERDUE_MS if draft.bot_is_next else None,
            served_until if draft.only_if_overdue else None,
            draft.out,
        )
        for draft in drafts
    ]
    return _in_sqlite(rows) if connection.vendor == "sqlite" else _in_postgresql(rows)


def _move_clock(vendor: str, greatest: str) -> str:
    began = f"{greatest}(new.at, CAST({NOW_SQL[vendor]} AS bigint) - {SLACK_MS})"
    return f"""
        UPDATE rooms_clock SET ply = new.ply, bot_due = new.bot_due, out = new.out,
            deadline = coalesce({began} + new.allowance, rooms_clock.deadline),
            allowance = coalesce(new.allowance, rooms_clock.allowance)
    """


_FITS = """
    rooms_clock.match_id = new.match_id AND rooms_clock.ply = new.ply - 1
    AND rooms_clock.deadline <= coalesce(new.overdue_by, rooms_clock.deadline)
"""
_ENTRY = "match_id, ply, seat, action, at"

_POSTGRESQL_FIELDS = ", ".join(
    f"CAST(value ->> {index} AS {'text' if name == 'action' else 'bigint'}) AS {name}"
    for index, name in enumerate(_FIELDS)
)
_POSTGRESQL = f"""
    WITH drafts AS (SELECT {_POSTGRESQL_FIELDS} FROM json_array_elements(%s::json)),
    new AS (
        SELECT drafts.* FROM drafts JOIN rooms_clock USING (match_id)
        WHERE rooms_clock.match_id = ANY (ARRAY(SELECT match_id FROM drafts))
        ORDER BY match_id FOR UPDATE OF rooms_clock
    ),
    moved AS (
        {_move_clock("postgresql", "greatest")} FROM new
        WHERE rooms_clock.match_id = ANY (ARRAY(SELECT match_id FROM new)) AND {_FITS}
        RETURNING new.*
    )
    INSERT INTO matches_entry ({_ENTRY}) SELECT {_ENTRY} FROM moved RETURNING match_id
"""


def _in_postgresql(rows: _Rows) -> set[int]:
    with connection.cursor() as cursor:
        cursor.execute(_POSTGRESQL, [msgspec.json.encode(rows).decode()])
        return {match_id for (match_id,) in cursor.fetchall()}


# In SQLite only a trigger can write to two tables. This one lasts as long as its connection.
_SQLITE_SET_UP = (
    f"CREATE TEMP VIEW IF NOT EXISTS drafts ({', '.join(_FIELDS)}) "
    f"AS SELECT {', '.join('0' * len(_FIELDS))}",
    f"""
    CREATE TEMP TRIGGER IF NOT EXISTS store_draft INSTEAD OF INSERT ON drafts BEGIN
        {_move_clock("sqlite", "max")} WHERE {_FITS};
        SELECT RAISE(ABORT, 'stale') WHERE changes() = 0;
        INSERT INTO matches_entry ({_ENTRY})
        VALUES (new.match_id, new.ply, new.seat, new.action, new.at);
    END
    """,
)
_SQLITE_FIELDS = ", ".join(f"json_extract(value, '$[{i}]')" for i in range(len(_FIELDS)))
_SQLITE = f"INSERT INTO temp.drafts SELECT {_SQLITE_FIELDS} FROM json_each(%s)"
_set_up: WeakKeyDictionary[object, object] = WeakKeyDictionary()


def _in_sqlite(rows: _Rows) -> set[int]:
    with connection.cursor() as cursor:
        if _set_up.get(cursor.db) is not connection.connection:
            for statement in _SQLITE_SET_UP:
                cursor.execute(statement)
            if not connection.in_atomic_block:  # or a rollback could undo it
                _set_up[cursor.db] = connection.connection
        with suppress(IntegrityError):
            cursor.execute(_SQLITE, [msgspec.json.encode(rows).decode()])
            return {row[0] for row in rows}
    # One stale row undoes the statement. That is rare, so find it by halving.
    half = len(rows) // 2
    return _in_sqlite(rows[:half]) | _in_sqlite(rows[half:]) if half else set()
