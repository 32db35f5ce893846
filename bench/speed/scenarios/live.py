"""How many whole matches one process holds at a human pace, and what it does with twice as many."""

import asyncio
import sys
from dataclasses import dataclass

from bench.speed.crowd import Crowd, Period
from bench.speed.options import BASELINES, PEER_MEMORY, PEER_POSTGRES, SERVERS, SPLIT, Options
from bench.speed.report import Row, at_least, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.servers import running

P99_MS = 100
MUST_TIMES, AIM_TIMES = 2, 4
MUST_SERVE = 0.8
MUST_KB, AIM_KB = 60, 30
WARM_UP_MATCHES = 20  # few, so that little freed memory is left for later players to reuse
GROWTH_SECONDS = 90


@dataclass
class Step:
    matches: int
    period: Period
    kb_per_player: float

    @property
    def p99(self) -> float:
        return self.period.window.latency_ms(99)

    @property
    def moves_per_second(self) -> float:
        return self.period.counts["moves"] / self.period.window.seconds


@dataclass
class Figures:
    held: Step | None = None  # the last before the first that failed
    failed: Step | None = None
    doubled: Step | None = None


async def measure(site: RestoredSite, options: Options, overload: bool) -> Figures:
    crowd, figures = Crowd(site, options.interval), Figures()
    first = min(WARM_UP_MATCHES, min(options.live) - 1)

    async def step(matches: int) -> Step:
        await crowd.grow_to(matches, GROWTH_SECONDS)
        await asyncio.sleep(options.interval)
        with site.meter.profiling(f"live-{matches}"):
            period = await crowd.measure(options.crowd_seconds)
        gained = site.meter.server_memory() - idle_memory
        done = Step(matches, period, gained / (2 * (matches - first)) / 1e3)
        print(*_row(done).values(), sep=" | ", file=sys.stderr)
        return done

    try:
        await site.store(0, 2 * max(options.live))
        await crowd.grow_to(first, GROWTH_SECONDS)
        await asyncio.sleep(options.interval)
        idle_memory = site.meter.server_memory()
        for matches in sorted(options.live):
            if (done := await step(matches)).p99 > P99_MS:
                figures.failed = done
                break
            figures.held = done
        if overload and figures.held:
            figures.doubled = await step(max(2 * figures.held.matches, len(crowd.tables)))
    finally:
        crowd.disperse()
    return figures


def capacity(options: Options) -> str:
    figures = {}
    for server in options.among(*SERVERS):
        if server not in (SPLIT, PEER_MEMORY, PEER_POSTGRES):
            with running(server, options) as site:
                figures[server] = site.run(measure(site, options, overload=server in BASELINES))
    rows = [
        {"Server": SERVERS[server]} | _row(step)
        for server, each in figures.items()
        for step in (each.held, each.failed, each.doubled)
        if step
    ]
    goals = [
        {"Server": SERVERS[server]} | _goals(held, doubled, figures.get(BASELINES[server]), options)
        for server in options.among(*BASELINES)
        if (held := figures[server].held) and (doubled := figures[server].doubled)
    ]
    return section("Live matches on one process", rows, goals)


def _row(step: Step) -> Row:
    window, counts = step.period.window, step.period.counts
    return {
        "Matches": number(step.matches),
        "Moves/s": number(step.moves_per_second),
        "p50 ms": number(window.latency_ms(50), 1),
        "p99 ms": number(step.p99),
        "Cores busy: server, generator": window.cores_busy(),
        "Database cores": number(window.cores("database"), 2),
        "Calls refused, sockets lost": f"{counts['refusals']:,}, {counts['lost sockets']:,}",
        "KB per player": number(step.kb_per_player),
    }


def _goals(held: Step, doubled: Step, baseline: Figures | None, options: Options) -> Row:
    # A baseline that failed at the smallest size is counted as having held it.
    first = (baseline.held.matches if baseline.held else min(options.live)) if baseline else None
    share = 100 * doubled.moves_per_second / held.moves_per_second
    return {
        "Capacity": number(held.matches),
        "Must: twice the first release": at_least(held.matches, first and MUST_TIMES * first),
        "Aim: four times": at_least(held.matches, first and AIM_TIMES * first),
        "Moves served at twice that": f"{number(share)}%",
        "Must": at_least(share, 100 * MUST_SERVE, "%"),
        "Must, memory": verdict(held.kb_per_player, MUST_KB, " KB"),
        "Aim, memory": verdict(held.kb_per_player, AIM_KB, " KB"),
    }
