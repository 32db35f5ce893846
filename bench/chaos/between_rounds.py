"""Finds the tournaments that are between a round's last result and the next pairing."""

import time
from typing import Any, NamedTuple

from bench.chaos.site import Site

LONGEST_WAIT_SECONDS = 60
POLL_SECONDS = 0.004

IN_A_GAP = "kills between a round's last result and the next pairing"
UNCOUNTED = "of those, before the result was counted"
PAIRING = "of those, while a Swiss round was being paired"
STAGES = (IN_A_GAP, UNCOUNTED, PAIRING)

_UNDECIDED = """
    SELECT 1 FROM tournaments_pairing p
    WHERE p.tournament_id = t.id AND p.round = t.round AND p.outcome = ''
"""
_MOST_LOSSES = """
    SELECT count(*) FROM matches_match m JOIN matches_player s ON s.match_id = m.id
    WHERE m.series = p.series AND s.outcome = 'loss'
    GROUP BY s.user_id, s.bot_level ORDER BY 1 DESC LIMIT 1
"""
_GAPS = f"""
    SELECT t.leased_until, EXISTS ({_UNDECIDED}) FROM tournaments_tournament t
    WHERE t.status = 'running' AND t.round >= 1 AND t.round < t.rounds
    AND NOT EXISTS ({_UNDECIDED} AND coalesce(({_MOST_LOSSES}), 0) <= t.best_of / 2)
"""


class Gap(NamedTuple):
    lease: int | None  # a process has sent the field to its child, and has no boards yet
    uncounted: bool  # the last match has ended, and its pairing has no outcome yet


def kill_in_one(site: Site, stage: str) -> None:
    """Wait for a gap at this stage, and kill every server in it."""
    with site.connection() as connection:
        # Such a lease may be that of a process which was killed before.
        old = {None} | {gap.lease for gap in _read(connection)}

        def stages() -> set[str]:
            return _stages(_read(connection), old)

        give_up_at = time.monotonic() + LONGEST_WAIT_SECONDS
        while time.monotonic() < give_up_at:
            if stage in stages():
                site.freeze(site.servers)  # it lasts only milliseconds, so look again
                if stage in stages():
                    break
                site.wake(site.servers)
            time.sleep(POLL_SECONDS)
        site.kill(site.servers)
        site.record.counts.update(stages())


def count_kill(site: Site) -> None:
    """Of a kill at a random moment. Nobody knows whose a lease was."""
    with site.connection() as connection:
        found = _read(connection)
    site.record.counts.update(_stages(found, {gap.lease for gap in found}))


def _read(connection: Any) -> list[Gap]:
    return [Gap(*row) for row in connection.execute(_GAPS).fetchall()]


def _stages(found: list[Gap], old_leases: set[int | None]) -> set[str]:
    holds = {
        IN_A_GAP: bool(found),
        UNCOUNTED: any(gap.uncounted for gap in found),
        PAIRING: any(gap.lease not in old_leases for gap in found),
    }
    return {stage for stage in holds if holds[stage]}
