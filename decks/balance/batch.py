"""Plays a report's next few matches. It runs in a process that has no Django."""

from dataclasses import dataclass
from time import monotonic, process_time

import msgspec

from games.warbands.balance import random_matches
from games.warbands.balance.findings import Findings, findings
from games.warbands.balance.random_matches import BROKEN_OFF, Outcome
from games.warbands.cards import CardSet


@dataclass(frozen=True)
class Limits:
    batch_seconds: float = 5
    first_findings: int = 200  # games
    # Only a set that loops meets these three. The first two are in seconds of CPU.
    match_seconds: float = 5
    report_seconds: float = 600
    broken_off: int = 20


@dataclass(frozen=True)
class Progress:
    outcomes: bytes
    cpu_seconds: float
    games: int
    findings: Findings | None
    is_done: bool


def play(
    content: str, seed: str, planned: int, stored: bytes, cpu_seconds: float, limits: Limits
) -> Progress:
    """A match depends only on the seed and its number, so where a batch ends changes nothing."""
    stop_at, cpu_at_start = monotonic() + limits.batch_seconds, process_time() - cpu_seconds
    card_set = msgspec.json.decode(content, type=CardSet)
    outcomes = msgspec.msgpack.decode(stored, type=list[Outcome]) if stored else []
    while True:
        outcomes.append(_one_match(card_set, seed, len(outcomes), limits.match_seconds))
        spent = process_time() - cpu_at_start
        is_done = (
            len(outcomes) >= planned
            or spent >= limits.report_seconds
            or sum(outcome.ending == BROKEN_OFF for outcome in outcomes) >= limits.broken_off
        )
        if is_done or monotonic() >= stop_at:
            break
    is_enough = is_done or len(outcomes) >= limits.first_findings
    found = findings(card_set, outcomes) if is_enough else None
    kept = b"" if is_done else msgspec.msgpack.encode(outcomes)
    return Progress(kept, spent, len(outcomes), found, is_done)


def _one_match(card_set: CardSet, seed: str, number: int, seconds: float) -> Outcome:
    stop_at = process_time() + seconds
    return random_matches.play(card_set, seed, number, lambda: process_time() < stop_at)
