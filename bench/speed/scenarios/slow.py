"""What slow matches cost while nobody has them open: two sites side by side, one without any."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from statistics import mean
from time import perf_counter

from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink

from bench.speed import load
from bench.speed.meter import Spent
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.servers import pid_of, running
from bench.speed.site import run_loop
from tests.support.serve import free_port

MUST_RATIO = 1.1
MATCHES_A_USER = 20
IDLE_WINDOWS = 2
PARTS = {"server": "server", "database": "PostgreSQL"}
RESTART = "Seconds to restart"
Figures = dict[str, list[float]]  # of one site: for each title, a value from each window


def cost_of_waiting(options: Options) -> str:
    tables = []
    for server in options.among(SQLITE, POSTGRES):
        with ExitStack() as stack:
            mail = stack.enter_context(_mail_server())
            sites = [
                stack.enter_context(running(server, options, filler=each, settings=mail))
                for each in (filler(options, 0), filler(options, options.slow))
            ]
            none, many = run_loop(measure(sites, options))
        tables.append([row(SERVERS[server], what, none[what], many[what]) for what in none])
    return section(f"{options.slow:,} slow matches that nobody has open", *tables)


def filler(options: Options, matches: int) -> list[str]:
    """Both sites get the same users."""
    return ["bench.speed.slow", str(max(2, 2 * options.slow // MATCHES_A_USER)), str(matches)]


async def measure(sites: Sequence[RestoredSite], options: Options) -> list[Figures]:
    restarts = [[_restart(site) for site in sites] for _ in range(options.rounds)]
    await asyncio.sleep(options.idle_seconds / 2)  # the first runs of jobs fill caches
    idle = await asyncio.gather(*(_idle(site, options) for site in sites))
    moves = await asyncio.gather(*(site.guarded(_play(site, options)) for site in sites))
    return [idle[n] | moves[n] | {RESTART: [r[n] for r in restarts]} for n in range(len(sites))]


def row(title: str, what: str, without: list[float], with_them: list[float]) -> Row:
    """The ratios of single windows show how far to trust that of the means."""
    none, many = mean(without), mean(with_them)
    ratios = sorted(
        after / before for before, after in zip(without, with_them, strict=True) if before
    )
    spread = f" ({ratios[0]:.2f} to {ratios[-1]:.2f})" if len(ratios) > 1 else ""
    return {
        title: what,
        "Without": number(none, 2),
        "With": number(many, 2),
        "Ratio (range)": number(many / none if none else None, 2) + spread,
        "Must": "–" if what == RESTART else verdict(many, MUST_RATIO * none or None, digits=2),
    }


@contextmanager
def _mail_server() -> Iterator[dict[str, str]]:
    """The variables that name it. Without one, a site runs no jobs for mail."""
    smtp = Controller(Sink(), hostname="127.0.0.1", port=free_port(), ready_timeout=30)
    smtp.start()
    try:
        yield {
            "BATTLECARDS_EMAIL_URL": f"smtp://127.0.0.1:{smtp.port}",
            "BATTLECARDS_URL": "http://127.0.0.1",
        }
    finally:
        smtp.stop()


def _restart(site: RestoredSite) -> float:
    (process,), began = site.processes, perf_counter()
    process.stop()
    site.meter.pids["server"] = [pid_of(process.start())]
    return perf_counter() - began


async def _idle(site: RestoredSite, options: Options) -> Figures:
    windows = []
    for _ in range(IDLE_WINDOWS):
        with site.meter.spending() as spent:
            await asyncio.sleep(options.idle_seconds)
        windows.append((spent, spent.seconds))
    memory = {"Idle, server: MB": [site.meter.server_memory() / 1e6]}
    return _cpu("Idle, {}: CPU ms a second", windows) | memory


async def _play(site: RestoredSite, options: Options) -> Figures:
    await site.grow_to(options.matches)
    await load.paced(site, options.warm_up, options.brisk_interval)
    windows = []
    for _ in range(options.rounds):
        window = await load.paced(site, options.paced_seconds, options.brisk_interval)
        windows.append((window.spent, len(window.latencies)))
    return _cpu("A live move, {}: CPU ms", windows)


def _cpu(title: str, windows: Sequence[tuple[Spent, float]]) -> Figures:
    """Each window comes with what to divide it by."""
    return {
        title.format(name): [1e3 * spent.cpu[part] / count for spent, count in windows]
        for part, name in PARTS.items()
        if part in windows[0][0].cpu
    }
