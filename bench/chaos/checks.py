"""Each check compares the clients' record with the database, and yields what is wrong."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec

from bench.chaos import cup_checks, review_checks
from bench.chaos.books import wrong_coins, wrong_ratings
from bench.chaos.club_checks import lost_slow_time, untold_turns, wrong_challenges, wrong_starts
from bench.chaos.record import GIVE_UP, Move, Record, digest
from bench.chaos.stored import Entry, Stored, StoredMatch
from games.interface import Audience

GRACE_MS = 500  # the protocol's figure, not read from the server that is on trial
CLOCK_TOLERANCE_MS = 20  # between this process's clock and a server's idea of the database's
OVERDUE_MS = 8000
NOTICED_MS = 2000  # the soonest that others give up a silent process, and renew its players' clocks
LONGEST_PAUSE_MS = 4000  # between a client's tries. A shorter turn can pass in one.
# A move comes from `prompt`, so only a race or an outage may refuse it.
FAIR_REFUSALS = ("stale_ply", "no_match")
LOGGED_BY_THE_SERVER = ("timeout", "void")
# What Python itself prints in a child whose server was killed before it had sent it any work.
ORPHANED_CHILD = re.compile(
    r'Traceback \(most recent call last\):\n  File "<string>".*\n.*in spawn_main\n'
    r"(?:  .*\n)*EOFError: Ran out of input"
)


class Turn(NamedTuple):
    """An entry, and the turn in which it was stored."""

    match: str
    entry: Entry
    began_at: int
    allowance: int

    @property
    def timed_out(self) -> bool:
        return bool(self.entry.action["type"] == "timeout")


def lost_moves(record: Record, stored: Stored) -> Iterator[str]:
    for move in record.moves:
        if move.acknowledged:
            entries = stored[move.match].entries if move.match in stored else []
            if not any(move.ply in (None, e.ply) and _same(move, e) for e in entries):
                yield f"{move} was acknowledged, and is not in the log"


def doubled_moves(record: Record, stored: Stored) -> Iterator[str]:
    sent = defaultdict(list)
    for move in record.moves:
        if move.acknowledged or move.unanswered:
            sent[move.match, move.seat].append(move)
    for name, match in stored.items():
        last_acted = dict.fromkeys(match.seats.values(), 0)
        for entry in match.entries:
            if entry.seat not in last_acted:
                continue
            # A seat's windows never overlap, so one move cannot account for two entries.
            window = range(0 if entry.action == GIVE_UP else last_acted[entry.seat], entry.ply)
            last_acted[entry.seat] = entry.ply
            if entry.action["type"] not in LOGGED_BY_THE_SERVER and not any(
                move.seen_ply in window and move.ply in (None, entry.ply) and _same(move, entry)
                for move in sent[name, entry.seat]
            ):
                yield f"{name}: no move of its own accounts for {entry}"


def false_frames(record: Record, stored: Stored) -> Iterator[str]:
    for frame in record.frames:
        if frame.ply is None:
            continue
        where = f"{frame.match}: {frame.username}'s {frame.kind} at ply {frame.ply}"
        match = stored.get(frame.match)
        if not match or frame.ply >= len(match.positions):
            yield f"{where} is not in the log"
            continue
        position = match.positions[frame.ply]
        seat = match.seats.get(frame.username, Audience.SPECTATOR)
        if frame.shown != digest(position.turn, position.view(seat), position.prompt(seat)):
            yield f"{where} shows another position than the replay"
        elif frame.events not in (None, digest(position.events_for(seat))):
            yield f"{where} tells of other events than the replay"


def gaps(record: Record, stored: Stored) -> Iterator[str]:
    reached: dict[tuple[int, str], int | None] = {}
    for frame in record.frames:
        key = frame.socket, frame.match
        last = reached.get(key)
        if last is None and frame.match in stored and stored[frame.match].game_is_open:
            in_order = True  # a seat taken in another tab comes with no snapshot
        elif frame.kind == "snapshot":
            in_order = last in (None, frame.ply)
        elif frame.kind == "game_event":
            in_order = last is not None and frame.ply == last + 1
        else:
            in_order = frame.match in stored and last == len(stored[frame.match].entries)
        if not in_order:
            got = frame.kind if frame.ply is None else f"{frame.kind} {frame.ply}"
            yield f"{frame.match}: socket {frame.socket} got {got} after ply {last}"
        if frame.ply is not None:
            reached[key] = frame.ply


def broken_logs(record: Record, stored: Stored) -> Iterator[str]:
    for name, match in stored.items():
        last = match.positions[-1]
        replayed = msgspec.json.decode(msgspec.json.encode(last.result))
        if last.ply != len(match.entries):
            yield f"{name}: the log does not replay past ply {last.ply}"
        elif replayed != match.result or (match.status == "finished") != bool(replayed):
            yield f"{name}: replays to {replayed}, but is {match.status} with {match.result}"
        elif replayed and match.plies != last.ply:
            yield f"{name}: has {last.ply} entries, but its record says {match.plies}"


def wrong_results(record: Record, stored: Stored) -> Iterator[str]:
    heard, told = set(), set()
    for frame in record.frames:
        if frame.result:
            heard.add(frame.match)
            result = stored[frame.match].result if frame.match in stored else None
            if frame.result != result:
                yield f"{frame.match}: {frame.username} heard {frame.result}, not {result}"
        if frame.kind == "game_over":
            if (frame.socket, frame.match) in told:
                yield f"{frame.match}: ended twice on socket {frame.socket}"
            told.add((frame.socket, frame.match))
    for name, match in stored.items():
        # A table, a level or a retry may move on while all its players are cut off.
        waits = not match.game_is_open and not {"level", "tried_again"} & match.options.keys()
        if match.result and waits and name not in heard:
            yield f"{name}: nobody heard its result"
        if match.outcomes != {seat: _outcome(match, seat) for seat in match.outcomes}:
            yield f"{name}: outcomes {match.outcomes} do not fit {match.result}"


def stuck_matches(record: Record, stored: Stored) -> Iterator[str]:
    yield from record.stalls
    for name, match in stored.items():
        if match.status != "finished":
            yield f"{name}: still live at ply {len(match.entries)}"
    for turn in turns(stored):
        at = turn.entry.at
        renewals = [f.repaired_at for f in record.faults if f.renews and f.struck_at < at]
        late = at - max([turn.began_at, *renewals]) - turn.allowance
        if late > OVERDUE_MS:
            yield f"{turn.match}: the turn was still open {late} ms past its end, at {turn.entry}"


def unfair_timeouts(record: Record, stored: Stored) -> Iterator[str]:
    greeted = defaultdict(list)
    for when, username in record.greetings:
        greeted[username].append(when)
    for turn in turns(stored):
        if turn.timed_out:
            at = turn.entry.at
            starts = [(turn.began_at, "its turn began")]
            starts += [
                (f.lifted_at, f.kind) for f in record.faults if f.outage and f.struck_at < at
            ]
            name = next(
                (n for n, s in stored[turn.match].seats.items() if s == turn.entry.seat), ""
            )
            starts += [
                (f.struck_at + NOTICED_MS, f.kind)
                for f in record.faults
                if name in f.stranded and f.struck_at + NOTICED_MS < at
            ]
            since, cause = max(starts)
            if at - since < turn.allowance - CLOCK_TOLERANCE_MS:
                yield f"{turn.match}: {turn.entry} came only {at - since} ms after {cause}"
            elif turn.allowance > LONGEST_PAUSE_MS and _was_outside(greeted[name], at, record):
                yield f"{turn.match}: {turn.entry} came before {name} was let back in"


def false_health(record: Record, stored: Stored) -> Iterator[str]:
    yield from record.denials


def server_errors(record: Record, stored: Stored) -> Iterator[str]:
    yield from record.crashes
    for (call, status, code), times in record.refusals.items():
        if status in (400, 500) or code == "unknown_call":
            yield f"{call} got {status} {code}, {times} times"
    for move in record.moves:
        if move.refusal and move.refusal not in FAIR_REFUSALS and not _was_out(move, stored):
            yield f"{move} was refused"
    for name, log in record.logs.items():
        lines = ORPHANED_CHILD.sub(lambda found: "\n" * found[0].count("\n"), log).splitlines()
        for number, line in enumerate(lines):
            if "Traceback (most recent call last)" in line or "Internal Server Error" in line:
                yield f"{name}:{number + 1}: {lines[number - 1]} {line}"


CHECKS: tuple[Callable[[Record, Stored], Iterator[str]], ...] = (
    lost_moves,
    doubled_moves,
    false_frames,
    gaps,
    broken_logs,
    wrong_results,
    stuck_matches,
    unfair_timeouts,
    wrong_challenges,
    wrong_starts,
    untold_turns,
    lost_slow_time,
    cup_checks.stuck_tournaments,
    cup_checks.wrong_pairings,
    cup_checks.wrong_series,
    cup_checks.wrong_standings,
    cup_checks.unfair_forfeits,
    cup_checks.wrong_tournament_ratings,
    review_checks.lost_reviews,
    review_checks.doubled_reviews,
    review_checks.wrong_reviews,
    review_checks.wrong_retries,
    wrong_coins,
    wrong_ratings,
    false_health,
    server_errors,
)


def turns(stored: Stored) -> Iterator[Turn]:
    for name, match in stored.items():
        times = [match.started_at, *(entry.at for entry in match.entries)]
        for entry, before in zip(match.entries, match.positions, strict=False):
            if before.turn is not None and match.options["turn_seconds"]:
                length = before.turn_ms(match.options["turn_seconds"])[before.turn]
                yield Turn(name, entry, times[before.turn_began], length + GRACE_MS)


def _same(move: Move, entry: Entry) -> bool:
    walked_out = move.action == GIVE_UP and entry.action["type"] == "void"
    return move.seat == entry.seat and (move.action == entry.action or walked_out)


def _was_outside(greeted_at: list[int], at: int, record: Record) -> bool:
    """Whether they had yet to get back in, after a restart at which a crowd returned."""
    return any(
        not any(f.lifted_at < when < at for when in greeted_at)
        for f in record.faults
        if f.kind == "crowd_returns" and f.lifted_at < at
    )


def _was_out(move: Move, stored: Stored) -> bool:
    """Then it may have left the room as well, in another tab."""
    out = move.match in stored and stored[move.match].positions[-1].is_out(move.seat)
    return out and move.refusal in ("not_your_turn", "not_seated", "not_in_room")


def _outcome(match: StoredMatch, seat: int) -> str:
    if not match.result or match.result["reason"] == "voided":
        return ""
    if not match.result["winners"]:
        return "draw"
    return "win" if seat in match.result["winners"] else "loss"
