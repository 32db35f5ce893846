"""The queries that append to logs and read them back. Each serves many matches at once."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import nullcontext

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from accounts import sql
from games.position import VOIDED, Timeout, Void
from matches import recording
from matches.models import Entry
from rooms.models import Clock, Walkout
from rooms.play import downtime, slow_turns
from rooms.play.append import Draft, store
from rooms.realtime.queries import known_pairs
from rooms.realtime.time import DatabaseTime

VOIDED_PER_COMMIT = 100
_DEADLINE = f"deadline + CASE WHEN slow THEN {downtime.TOTAL_SQL} ELSE 0 END"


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
    The drafts are all of slow matches, or none is.
    """
    now, slow = time.now(), drafts[0].slow
    firsts = {draft.match_id: draft for draft in reversed(drafts)}  # a second for a match loses
    endings = [draft for draft in firsts.values() if draft.result]
    with transaction.atomic() if endings or slow else nullcontext():
        if slow and any(draft.only_if_overdue for draft in drafts):
            served_until -= downtime.total()
        stored = {firsts[pk] for pk in store(firsts.values(), now, served_until)}
        for draft in stored:
            if draft.result:
                _end(draft, now)
            elif slow and draft.allowance:
                slow_turns.begin_turn(draft.match_id, draft.passes_to, now)
    return [
        Logged(d.match_id, d.ply, d.seat, d.action, now) if d in stored else None for d in drafts
    ]


def _end(draft: Draft, now: int) -> None:
    assert draft.result
    recording.finish(draft.match_id, draft.result, draft.ply, now, draft.winnings, draft.level)
    if draft.walkout:
        Walkout.objects.create(user_id=draft.walkout, at=now)
    if draft.slow:
        slow_turns.end(draft.match_id, now)
    sql.execute("DELETE FROM rooms_clock WHERE match_id = %s", draft.match_id)


@transaction.atomic
def void(match_id: int, time: DatabaseTime) -> bool:
    """End a match with an entry like any other, which each process finds. False if it is over."""
    clock = Clock.objects.select_for_update().filter(pk=match_id).first()
    if clock:
        action = msgspec.json.encode(Void()).decode()
        draft = Draft(match_id, clock.ply + 1, None, action, None, VOIDED, slow=clock.slow)
        append([draft], time, 0)
    return clock is not None


def void_all(clocks: QuerySet[Clock], time: DatabaseTime) -> int:
    """Returns how many of their matches were still live."""
    match_ids, voided = sorted(clocks.values_list("pk", flat=True)), 0
    for first in range(0, len(match_ids), VOIDED_PER_COMMIT):
        with transaction.atomic():
            voided += sum(void(pk, time) for pk in match_ids[first : first + VOIDED_PER_COMMIT])
    return voided


def try_writing() -> None:
    """Raise if the log cannot grow. A full disk may still have room for a heartbeat."""
    nowhere, padding = -1 - secrets.randbits(62), " " * 1000
    sql.insert(*(Entry(match_id=nowhere, ply=ply, action=padding, at=0) for ply in range(16)))
    sql.execute("DELETE FROM matches_entry WHERE match_id = %s", nowhere)


def read_after(plies: Mapping[int, int]) -> list[Logged]:
    """For each match, the entries after the given ply, in order."""
    pairs, parameter = known_pairs(plies)
    later = f"FROM {pairs} JOIN matches_entry ON match_id = known.id AND ply > known.value"
    rows = sql.select("match_id, ply, seat, action, at", later, parameter)
    return [Logged(*row) for row in sorted(rows)]


def read_news(known: list[tuple[int, int]]) -> list[tuple[list[Logged], int | None]]:
    """For each `(match, ply)`: the later entries, and the deadline that stands after them."""
    plies = dict(sorted(known, reverse=True))  # the lowest, should a match be asked for twice
    pairs, parameter = known_pairs(plies)
    later = """{json}((
        SELECT {gather}({array}(entry.ply, seat, action, at)) FROM matches_entry entry
        WHERE entry.match_id = known.id AND entry.ply > known.value
    ))"""
    columns = f"known.id, {_DEADLINE}, {later}"
    clocks = f"FROM {pairs} LEFT JOIN rooms_clock ON match_id = known.id"
    news = {
        pk: ([Logged(pk, *entry) for entry in sorted(entries or ())], deadline)
        for pk, deadline, entries in sql.select(columns, clocks, parameter)
    }
    return [news[pk] for pk, _ in known]


def read_deadlines(plies: Mapping[int, int]) -> dict[int, int]:
    """The stored deadline of each match that is still at the given ply."""
    pairs, parameter = known_pairs(plies)
    clocks = f"FROM {pairs} JOIN rooms_clock ON match_id = known.id AND ply = known.value"
    return dict(sql.select(f"match_id, {_DEADLINE}", clocks, parameter))


def seats_that_timed_out(match_id: int) -> set[int | None]:
    """Those whose last entry is a timeout."""
    last = dict(Entry.objects.filter(match=match_id).order_by("ply").values_list("seat", "action"))
    timeout = Timeout.__struct_config__.tag
    return {seat for seat, action in last.items() if msgspec.json.decode(action)["type"] == timeout}
