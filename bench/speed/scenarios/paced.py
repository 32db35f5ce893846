"""Latency with thousands of live matches, each at a human pace."""

from dataclasses import dataclass
from functools import cache

from bench.speed import load
from bench.speed.load import Window
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.servers import running
from bench.speed.site import Site

P99_MS = 100
GOALS = {2500: "Must", 5000: "Aim"}
WARM_UP_MATCHES = 20  # few, so that little freed memory is left for later players to reuse


@dataclass
class Step:
    matches: int
    window: Window
    memory: int
    memory_per_player: float


async def measure(site: Site, options: Options) -> list[Step]:
    """One server, which gains matches from one step to the next."""
    await site.grow_to(min(WARM_UP_MATCHES, *options.live))
    await load.warm_up(site, options.warm_up)
    await site.empty()
    idle_memory = site.meter.server_memory()
    steps = []
    for matches in sorted(options.live):
        await site.grow_to(matches)
        with site.meter.profiling("paced"):
            window = await load.paced(site, options.paced_seconds, options.interval)
        memory = site.meter.server_memory()
        steps.append(Step(matches, window, memory, (memory - idle_memory) / (2 * matches)))
    return steps


@cache
def steps_of(server: str, options: Options) -> list[Step]:
    with running(server, options) as site:
        return site.run(measure(site, options))


def latency(options: Options) -> str:
    rows = [
        _row(server, step, options)
        for server in options.among(SQLITE, POSTGRES)
        for step in steps_of(server, options)
    ]
    return section(f"Live matches on one process, a move every {options.interval:g} s each", rows)


def _row(server: str, step: Step, options: Options) -> Row:
    window = step.window
    goal = GOALS.get(step.matches) if options.interval == Options.interval else None
    return {
        "Server": SERVERS[server],
        "Matches": number(step.matches),
        "Moves/s": number(window.moves_per_second),
        "Server µs/move": number(window.server_cpu),
        "Database µs": number(window.cpu_per_move("database")),
        "Redis µs": number(window.cpu_per_move("redis")),
        "Cores busy: server, generator": window.cores_busy(),
        "p50 ms": number(window.latency_ms(50), 1),
        "p99 ms": number(window.latency_ms(99), 1),
        "Worst ms": number(window.latency_ms(100)),
        "Goal for p99": f"{goal} {verdict(window.latency_ms(99), P99_MS, ' ms')}" if goal else "–",
    }
