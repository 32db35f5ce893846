"""Whether a small site, with its default settings, fits one core and 1 GB."""

import asyncio
import os
from itertools import cycle, islice
from time import perf_counter

from bench.speed import load
from bench.speed.company import bot_games, log_in
from bench.speed.options import SERVERS, SQLITE, Options
from bench.speed.ours import Client
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.scenarios.live import P99_MS
from bench.speed.servers import running
from bench.speed.site import meanwhile

MEMORY_MB = 1000
LEVELS = "hard", "normal", "hard", "easy"


async def measure(site: RestoredSite, options: Options) -> Row:
    fifth = max(1, options.players // 5)  # so many play bots, and so many sign in
    matches = max(1, options.players // 2 - fifth)
    await site.store(matches, 2 * fifth)
    await site.grow_to(matches)
    visitors = [site.unseated.pop() for _ in range(fifth)]
    logins: list[float] = []

    async def keep_signing_in(place: int) -> None:
        await asyncio.sleep(options.interval * place / fifth)
        while True:
            began, client = perf_counter(), Client(site)
            await client.hello(site.ports[0], await log_in(site, visitors[place]))
            logins.append(perf_counter() - began)
            await client.call("enter_hall")
            await asyncio.sleep(options.interval)
            client.close()

    pace = options.paced_seconds, options.brisk_interval / 2
    await load.paced(site, options.warm_up / 3, pace[1] / 10)
    alone = await load.paced(site, *pace)
    async with (
        meanwhile(*map(keep_signing_in, range(fifth))),
        bot_games(site, list(islice(cycle(LEVELS), fifth))) as bots,
    ):
        busy = await load.paced(site, *pace)
    peak = site.meter.server_peak_memory() / 1e6
    return {
        "In matches, against bots, signing in": f"{2 * matches}, {fifth}, {fifth}",
        "Peak MB": number(peak),
        "Must, memory": verdict(peak, MEMORY_MB, " MB"),
        "Share of the core: matches alone, all": ", ".join(
            f"{window.spent.cpu['server'] / window.seconds:.0%}" for window in (alone, busy)
        ),
        "p99 ms, matches alone": number(alone.latency_ms(99), 1),
        "p99 ms, all": number(busy.latency_ms(99), 1),
        "Must, p99": verdict(busy.latency_ms(99), P99_MS, " ms"),
        "Slowest bot ms": number(load.percentile_ms(bots.answers, 100)),
        "Bot timeouts": number(bots.timeouts),
        "Slowest sign-in ms": number(load.percentile_ms(logins, 100) if logins else None),
    }


def on_one_core(options: Options) -> str:
    rows, cores = [], os.sched_getaffinity(0)
    for server in options.among(SQLITE):
        with running(server, options, limits=True, core=max(cores)) as site:
            os.sched_setaffinity(0, cores - {max(cores)} or cores)
            try:
                rows.append({"Server": SERVERS[server]} | site.run(measure(site, options)))
            finally:
                os.sched_setaffinity(0, cores)
    return section(f"{options.players:,} players on one core", rows)
