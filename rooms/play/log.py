"""The queries that append to logs and read them back. Each serves many matches at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from games.position import VOIDED, Timeout, Void
from matches import recording
from matches.models import Entry
from rooms.models import Clock, Walkout
from rooms.play.append import Draft, store
from rooms.realtime.queries import known_pairs, select
from rooms.realtime.time import DatabaseTime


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
    now = time.now()
    firsts = {draft.match_id: draft for draft in reversed(drafts)}  # a second for a match loses
    endings = [draft for draft in firsts.values() if draft.result]
    with transaction.atomic() if endings else nullcontext():
        stored = {firsts[pk] for pk in store(firsts.values(), now, served_until)}
        for draft in stored.intersection(endings):
            _end(draft, now)
    return [
        Logged(d.match_id, d.ply, d.seat, d.action, now) if d in stored else None for d in drafts
    ]


def _end(draft: Draft, now: int) -> None:
    assert draft.result
    recording.finish(draft.match_id, draft.result, draft.ply, now, draft.winnings, draft.level)
    if draft.walkout:
        Walkout.objects.create(user_id=draft.walkout, at=now)
    Clock.objects.filter(pk=draft.match_id).delete()


@transaction.atomic
def void(match_id: int, time: DatabaseTime) -> bool:
    """End a match with an entry like any other, which each process finds. False if it is over."""
    clock = Clock.objects.select_for_update().filter(pk=match_id).first()
    if clock:
        action = msgspec.json.encode(Void()).decode()
        append([Draft(match_id, clock.ply + 1, None, action, None, VOIDED)], time, 0)
    return clock is not None


def void_all(clocks: QuerySet[Clock], time: DatabaseTime) -> int:
    """Returns how many of their matches were still live."""
    return sum(void(pk, time) for pk in list(clocks.values_list("pk", flat=True)))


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


def seats_that_timed_out(match_id: int) -> set[int | None]:
    """Those whose last entry is a timeout."""
    last = dict(Entry.objects.filter(match=match_id).order_by("ply").values_list("seat", "action"))
    timeout = Timeout.__struct_config__.tag
    return {seat for seat, action in last.items() if msgspec.json.decode(action)["type"] == timeout}
