"""The queries that append to logs and read them back. Each serves many matches at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from django.db import connection, transaction

from games.interface import Result
from matches import recording
from rooms.models import Clock, Walkout
from rooms.play.clock import BOT_OVERDUE_MS
from rooms.process.database import known_pairs, select
from rooms.process.time import DatabaseTime


class Draft(msgspec.Struct):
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


class Logged(msgspec.Struct, array_like=True):
    """An entry that is committed."""

    match_id: int
    ply: int
    seat: int | None
    action: str
    at: int


def append(drafts: Sequence[Draft], time: DatabaseTime, served_until: int) -> list[Logged | None]:
    """Commit a batch. None marks a draft that lost a race, or a timeout that came too early.

    A deadline counts as passed only up to `served_until`: this process may have been frozen since.
    """
    with transaction.atomic():
        clocks = _lock_clocks([draft.match_id for draft in drafts])
        now = time.now()
        outcomes: list[Logged | None] = []
        entries, moved, ended = [], [], []
        for draft in drafts:
            ply, deadline, allowance = clocks.get(draft.match_id, (None, 0, 0))
            if ply != draft.ply - 1 or (draft.only_if_overdue and served_until < deadline):
                outcomes.append(None)
                continue
            del clocks[draft.match_id]  # so that a second draft for this match loses
            entry = (draft.match_id, draft.ply, draft.seat, draft.action, now)
            entries.append(entry)
            outcomes.append(Logged(*entry))
            if draft.allowance is not None:
                deadline, allowance = now + draft.allowance, draft.allowance
            if draft.result:
                recording.finish(draft.match_id, draft.result, draft.ply, now)
                ended.append(draft.match_id)
            else:
                bot_due = now + BOT_OVERDUE_MS if draft.bot_is_next else None
                moved.append((draft.match_id, draft.ply, deadline, allowance, bot_due))
            if draft.walkout:
                Walkout.objects.create(user_id=draft.walkout, at=now)

        _insert("matches_entry", ("match_id", "ply", "seat", "action", "at"), entries)
        _insert(
            "rooms_clock",
            ("match_id", "ply", "deadline", "allowance", "bot_due"),
            moved,
            "ON CONFLICT (match_id) DO UPDATE SET ply = excluded.ply, "
            "deadline = excluded.deadline, allowance = excluded.allowance, "
            "bot_due = excluded.bot_due",
        )
        if ended:
            Clock.objects.filter(pk__in=ended).delete()
    return outcomes


def read_after(plies: Mapping[int, int]) -> list[Logged]:
    """For each match, the entries after the given ply, in order."""
    pairs, parameter = known_pairs(plies)
    sql = (
        f"SELECT match_id, ply, seat, action, at FROM {pairs} "
        "JOIN matches_entry ON match_id = known.id AND ply > known.value"
    )
    return [Logged(*row) for row in sorted(select(sql, [parameter], 5))]


def read_news(known: list[tuple[int, int]]) -> list[tuple[list[Logged], int | None]]:
    """For each `(match, ply)`: the later entries, and the deadline that stands after them."""
    plies = dict(sorted(known, reverse=True))  # the lowest, should a match be asked for twice
    entries = defaultdict(list)
    for entry in read_after(plies):
        entries[entry.match_id].append(entry)
    deadlines = read_deadlines({pk: ply + len(entries[pk]) for pk, ply in plies.items()})
    return [(entries[pk], deadlines.get(pk)) for pk, _ in known]


def read_deadlines(plies: Mapping[int, int]) -> dict[int, int]:
    """The stored deadline of each match that is still at the given ply."""
    pairs, parameter = known_pairs(plies)
    sql = (
        f"SELECT match_id, deadline FROM {pairs} "
        "JOIN rooms_clock ON match_id = known.id AND ply = known.value"
    )
    return dict(select(sql, [parameter], 2))


# Plain SQL below: building these statements through the ORM costs more than the rest of a move.


def _lock_clocks(match_ids: list[int]) -> dict[int, tuple[int | None, int, int]]:
    sql = (
        "SELECT match_id, ply, deadline, allowance FROM rooms_clock "
        f"WHERE match_id IN ({', '.join(str(int(pk)) for pk in match_ids)})"
    )
    if connection.features.has_select_for_update:  # SQLite's transaction already locks everything
        sql += " ORDER BY match_id FOR UPDATE"
    return {pk: (ply, deadline, length) for pk, ply, deadline, length in select(sql, [], 4)}


def _insert(
    table: str, columns: Sequence[str], rows: Sequence[tuple[Any, ...]], on_conflict: str = ""
) -> None:
    """The rows travel as one JSON parameter: the driver is slow to bind hundreds."""
    if not rows:
        return
    if connection.vendor == "sqlite":
        source, field = "json_each(%s)", "json_extract(value, '$[{}]')"
    else:
        source, field = "json_array_elements(%s::json)", "value ->> {}"
    fields = ", ".join(
        f"CAST({field.format(index)} AS {'text' if name == 'action' else 'bigint'})"
        for index, name in enumerate(columns)
    )
    # Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    sql = f"INSERT INTO {table} ({', '.join(columns)}) SELECT {fields} FROM {source} WHERE true"
    with connection.cursor() as cursor:
        cursor.execute(f"{sql} {on_conflict}", [msgspec.json.encode(rows).decode()])
