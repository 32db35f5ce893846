"""Whether a crowd slows the match that it watches, and how late the crowd sees a move."""

import asyncio
from collections import Counter
from time import perf_counter

from bench.speed import load
from bench.speed.load import Window
from bench.speed.options import Options
from bench.speed.ours import Args, Client, OurPair
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RETURNING_AT_ONCE, RestoredSite
from bench.speed.scenarios.live import P99_MS
from bench.speed.servers import rows_on_one_stack
from bench.speed.site import Site, for_each, in_time

INTERVAL = 0.05  # so quick that a move may arrive while the last one is still going out
MEDIAN_RATIO = 2


class Crowd:
    def __init__(self, size: int) -> None:
        self.size = size
        self.have_seen: Counter[int] = Counter()  # for the first move, the second and so on
        self.all_saw_at: asyncio.Queue[float] = asyncio.Queue()


class Spectator(Client):
    def __init__(self, site: Site, crowd: Crowd) -> None:
        super().__init__(site)
        self.crowd = crowd
        self.moves_seen = 0

    def on_event(self, name: str | None, args: Args, message: bytes) -> None:
        if name == "game_event":
            self.moves_seen += 1
            self.crowd.have_seen[self.moves_seen] += 1
            if self.crowd.have_seen[self.moves_seen] == self.crowd.size:
                self.crowd.all_saw_at.put_nowait(perf_counter())


async def measure(site: RestoredSite, options: Options) -> Row:
    await site.grow_to(1)
    (pair,) = site.pairs
    assert isinstance(pair, OurPair)

    async def play() -> Window:
        return await load.paced(site, options.paced_seconds / 2, INTERVAL)

    await load.warm_up(site, options.warm_up / 3)
    await site.rematch()
    alone = await play()
    await site.rematch()
    code, crowd = (await pair.host.call("look"))["room"]["code"], Crowd(options.spectators)
    await for_each(
        await site.store_spectators(crowd.size, code),
        lambda account: Spectator(site, crowd).hello(site.ports[0], account.token),
        RETURNING_AT_ONCE,
    )
    await asyncio.sleep(options.warm_up / 2)  # the room's new count goes out to everybody
    watched = await play()
    delays = [
        await in_time(crowd.all_saw_at.get()) - (watched.began + move * INTERVAL)
        for move in range(len(watched.latencies))
    ]
    limit = MEDIAN_RATIO * alone.latency_ms(50)
    return {
        "Moves in each window": number(len(delays)),
        "Players' ms alone: p50, p99": _both(alone.latencies),
        "Players' ms watched: p50, p99": _both(watched.latencies),
        "Must, p50 within twice": verdict(watched.latency_ms(50), limit, " ms", 1),
        "Must, p99": verdict(watched.latency_ms(99), P99_MS, " ms"),
        "Last spectator's ms: p50, p99": _both(delays),
        "Cores busy: server, generator": watched.cores_busy(),
    }


def _both(seconds: list[float]) -> str:
    return ", ".join(number(load.percentile_ms(seconds, each), 1) for each in (50, 99))


def on_one_match(options: Options) -> str:
    rows = rows_on_one_stack(measure, options)
    return section(f"{options.spectators:,} spectators on one match", rows)
