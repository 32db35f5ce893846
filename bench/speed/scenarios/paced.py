"""Latency with thousands of live matches, each at a human pace."""

from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.scenarios.large import Step, steps_of

P99_MS = 100
GOALS = {2500: "Must", 5000: "Aim"}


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
