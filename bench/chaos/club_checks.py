"""The checks of challenges, offers and slow matches. Their moves are checked like any others."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from bench.chaos.record import GIVE_UP, Record
from bench.chaos.stored import Stored, StoredMatch

DAY_MS = 24 * 3600 * 1000
UNTOLD_MS = 8000  # of being connected while there is no fault
CLOCKS_DIFFER_MS = 50
LONG_OUTAGE_MS = 6000
NOT_GIVEN_BACK_MS = 2000  # of each, until the servers notice it


def wrong_challenges(record: Record, stored: Stored) -> Iterator[str]:
    """Every request is sent until it is answered, so the answers account for everything."""
    rows = record.club.stored
    acknowledged = [request for request in record.club.requests if request.acknowledged]
    proposed = {request.challenge for request in acknowledged if request.proposes}
    yield from (f"challenge {pk} was acknowledged, and is lost" for pk in proposed - rows.keys())
    yield from (f"challenge {pk} is stored, and nobody sent it" for pk in rows.keys() - proposed)
    for request in acknowledged:
        row = rows.get(request.challenge or 0)
        if row and request.call == "cancel_challenge":
            if row.match or row.status not in ("cancelled", "declined"):
                yield f"{request} was acknowledged, but it is {row}"
        elif row and not request.proposes:
            made = row.match == request.match if request.match else row.code == request.code
            if not (made and row.status == "accepted" and row.recipient == request.username):
                yield f"{request} was acknowledged, but it is {row}"


def wrong_starts(record: Record, stored: Stored) -> Iterator[str]:
    promised: dict[str, set[str | None]] = {}
    rooms: dict[frozenset[str | None], set[str]] = defaultdict(set)
    for request in record.club.requests:
        if row := record.club.stored.get(request.challenge or 0):
            if request.match:
                promised[request.match] = {row.sender, request.username}
            elif request.code:
                rooms[frozenset((row.sender, request.username))].add(request.code)
    stored = {name: match for name, match in stored.items() if not match.tournament}
    slow = _slow(stored)
    for name, players in promised.items():
        if name not in slow or set(slow[name].seats) != players:
            yield f"{name}: an acceptance named it, but it is no slow match of {players}"
    yield from (f"{name}: no acceptance named it" for name in slow.keys() - promised.keys())

    members = {visit.username for visit in record.club.visits}
    live = (frozenset(match.seats) for name, match in stored.items() if name not in slow)
    for pair, played in Counter(pair for pair in live if pair & members).items():
        if played > len(rooms[pair]):
            yield f"{set(pair)} played {played} live matches in {len(rooms[pair])} rooms"


def untold_turns(record: Record, stored: Stored) -> Iterator[str]:
    told = defaultdict(list)
    for at, username, name in record.club.told:
        told[username, name].append(at)
    visits = defaultdict(list)
    for visit in record.club.visits:
        visits[visit.username].append(visit)
    for name, match in _slow(stored).items():
        for username, ply, began, ended in _turns(match):
            heard = (at for at in told[username, name] if at > began - CLOCKS_DIFFER_MS)
            until = min([ended, *heard])
            if until - began <= UNTOLD_MS:
                continue
            for visit in (v for v in visits[username] if v.since < until and began < v.until):
                untold = calm_ms(record, max(began, visit.since), min(until, visit.until))
                if untold > UNTOLD_MS:
                    yield f"{name}: {username} was there, and not told of ply {ply} for {untold} ms"


def lost_slow_time(record: Record, stored: Stored) -> Iterator[str]:
    given_up = {move.match for move in record.moves if move.action == GIVE_UP}
    for name, match in _slow(stored).items():
        for entry in match.entries:
            kind = entry.action["type"]
            if kind == "timeout" or (kind == "void" and name not in given_up):
                yield f"{name}: a turn of days ran out, at {entry}"
    for name, ply, at, remaining_ms in record.club.readings:
        if name in stored:
            match = stored[name]
            began = _times(match)[match.positions[ply].turn_began]
            outages = [
                f.lifted_at - f.struck_at for f in record.faults if f.outage and f.struck_at > began
            ]
            owed = sum(ms - NOT_GIVEN_BACK_MS for ms in outages if ms >= LONG_OUTAGE_MS)
            least = match.options["turn_days"] * DAY_MS - (at - began) + owed
            if remaining_ms < least - CLOCKS_DIFFER_MS:
                yield f"{name}: its clock was {least - remaining_ms} ms short at ply {ply}"


def _slow(stored: Stored) -> Stored:
    return {name: match for name, match in stored.items() if "turn_days" in match.options}


def _times(match: StoredMatch) -> list[int]:
    return [match.started_at, *(entry.at for entry in match.entries)]


def _turns(match: StoredMatch) -> Iterator[tuple[str, int, int, int]]:
    """Whose each was, its first ply, and when it began and ended."""
    names, times = {seat: name for name, seat in match.seats.items()}, [*_times(match), 2**53]
    for (seat, ply), same in groupby(match.positions, lambda each: (each.turn, each.turn_began)):
        if seat in names:
            yield names[seat], ply, times[ply], times[max(each.ply for each in same) + 1]


def calm_ms(record: Record, since: int, until: int, after_renewal_ms: int = 0) -> int:
    """The time outside faults, and outside `after_renewal_ms` after each that renews the clocks."""
    calm = 0
    for fault in record.faults:
        calm += max(0, min(until, fault.struck_at) - since)
        since = max(since, fault.repaired_at + (after_renewal_ms if fault.renews else 0))
    return calm + max(0, until - since)
