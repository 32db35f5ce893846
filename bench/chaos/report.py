"""Counts what happened, and gives the verdict."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bench.chaos import between_rounds, cup_checks, review_checks
from bench.chaos.checks import CHECKS, turns
from bench.chaos.record import Record
from bench.chaos.stored import Stored

EXAMPLES = 5


def count(record: Record, stored: Stored) -> dict[str, int]:
    resent = [move for move in record.moves if move.unanswered]
    entries = list(turns(stored))
    spared = {
        (turn.match, turn.began_at)
        for turn in entries
        for fault in record.faults
        if fault.outage
        and fault.struck_at < turn.began_at + turn.allowance < fault.lifted_at < turn.entry.at
    }
    requests = record.club.requests
    answered = Counter(request.call for request in requests if request.acknowledged)
    slow = {name for name, match in stored.items() if "turn_days" in match.options}
    counts = {
        "faults": len(record.faults),
        "finished matches": sum(match.status == "finished" for match in stored.values()),
        **Counter(sorted(f"matches of {match.game}" for match in stored.values())),
        "matches with a bot": sum(len(m.seats) < len(m.outcomes) for m in stored.values()),
        "rated matches": sum(bool(match.options.get("rated")) for match in stored.values()),
        "ledger rows": len(record.books.ledger),
        "log entries": sum(len(match.entries) for match in stored.values()),
        "acknowledged moves": sum(move.acknowledged for move in record.moves),
        "moves sent again": len(resent),
        "of those, played then": sum(move.acknowledged for move in resent),
        "of those, refused as stale": sum(move.refusal is not None for move in resent),
        "slow matches": len(slow),
        "acknowledged slow moves": sum(m.acknowledged for m in record.moves if m.match in slow),
        "slow clocks read at the end": len(record.club.readings),
        "challenges accepted": answered["accept_challenge"],
        "of those, for a live match": sum(request.code is not None for request in requests),
        "offers taken": answered["join_room"],
        "challenges and offers cancelled": answered["cancel_challenge"],
        "such requests sent again": sum(request.sends > 1 for request in requests),
        "such requests refused": sum(not request.acknowledged for request in requests),
        "503 answers": sum(n for (_, status, _), n in record.refusals.items() if status == 503),
        "frames compared": sum(frame.ply is not None for frame in record.frames),
        "timeouts": sum(turn.timed_out for turn in entries),
        "deadlines inside an outage": len(spared),
        **cup_checks.count(record, stored),
        **review_checks.count(record, stored),
        **{stage: record.counts[stage] for stage in between_rounds.STAGES},
    }
    return counts | {name: n for name, n in sorted(record.counts.items()) if name not in counts}


def too_little(counts: Mapping[str, int], least: Mapping[str, int]) -> Iterator[str]:
    for name, needed in least.items():
        if counts.get(name, 0) < needed:
            yield f"{name}: {counts.get(name, 0)}, and the run needs {needed} to mean anything"


def judge(record: Record, stored: Stored, least: Mapping[str, int]) -> bool:
    """Print the counts and every check's findings. True if there were none."""
    counts = count(record, stored)
    kinds = Counter(fault.kind for fault in record.faults)
    print("\n" + ", ".join(f"{kind} x{n}" for kind, n in sorted(kinds.items())) + "\n")
    for name, number in counts.items():
        print(f"{number:>9,}  {name}")
    print()
    findings = {check.__name__: list(check(record, stored)) for check in CHECKS}
    findings["too_little"] = list(too_little(counts, least))
    for name, found in findings.items():
        print(f"{len(found):>9,}  {name.replace('_', ' ')}")
        for line in found[:EXAMPLES]:
            print(f"{'':13}{line}")
    return not any(findings.values())
