"""The two ways to play: flat out, and at a human pace."""

import asyncio
import math
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from bench.speed.meter import Spent
from bench.speed.site import Pair, Site, for_each, in_time


@dataclass
class Window:
    """One stretch of play, with the latency of each of its moves."""

    spent: Spent
    latencies: list[float]
    seconds: float
    began: float
    due_at: Sequence[float] = ()  # of each move, if they were paced

    def due_between(self, since: float, until: float) -> list[float]:
        """The latencies of the moves that fell due then."""
        moves = zip(self.due_at, self.latencies, strict=True)
        return [latency for at, latency in moves if since <= at <= until]

    def cores(self, part: str) -> float | None:
        """None if the site has no such part."""
        cpu = self.spent.cpu.get(part)
        return None if cpu is None else cpu / self.seconds

    def cores_busy(self) -> str:
        return ", ".join(f"{self.cores(part):.2f}" for part in ("server", "generator"))

    def latency_ms(self, percentile: float) -> float:
        return percentile_ms(self.latencies, percentile)


def percentile_ms(seconds: list[float], percentile: float) -> float:
    return 1e3 * sorted(seconds)[math.ceil(len(seconds) * percentile / 100) - 1]


async def flat_out(site: Site, seconds: float) -> Window:
    """Each match moves as soon as its last move is through, until time is up."""
    latencies: list[float] = []
    sent_at: dict[Pair, float] = {}
    finished = asyncio.Event()

    def moved(pair: Pair) -> None:
        now = perf_counter()
        latencies.append(now - sent_at[pair])
        if now < began + seconds and not pair.over:
            sent_at[pair] = now
            pair.move()
        else:
            del sent_at[pair]
            if not sent_at:
                finished.set()

    await replace_finished(site)
    await site.settle()
    with site.meter.spending() as spent:
        began = perf_counter()
        for pair in site.pairs:
            pair.on_moved, sent_at[pair] = moved, perf_counter()
            pair.move()
        await in_time(finished.wait(), seconds)
        played = perf_counter() - began
        await site.settle()
    return Window(spent, latencies, played, began)


async def paced(
    site: Site, seconds: float, interval: float, until: asyncio.Future[Any] | None = None
) -> Window:
    """Each match moves once per interval, evenly spread. It ends early once `until` is done.

    Latency counts from when a move was due, even if its match was still waiting for the one before.
    """
    latencies: list[float] = []
    due_at: list[float] = []
    due: defaultdict[Pair, deque[float]] = defaultdict(deque)
    rematches: dict[Pair, asyncio.Task[None]] = {}
    finished = asyncio.Event()
    gap = interval / len(site.pairs)
    moves = max(1, round(seconds / gap))

    def moved(pair: Pair) -> None:
        due_at.append(due[pair].popleft())
        latencies.append(perf_counter() - due_at[-1])
        if pair.over:
            rematches[pair] = asyncio.create_task(rematch(pair))
        elif due[pair]:
            pair.move()
        if len(latencies) == moves:
            finished.set()

    async def rematch(pair: Pair) -> None:
        await pair.rematch()
        del rematches[pair]
        if due[pair]:
            pair.move()

    await replace_finished(site)
    with site.meter.spending() as spent:
        began = perf_counter()
        for number in range(moves):
            at, pair = began + number * gap, site.pairs[number % len(site.pairs)]
            while (early := at - perf_counter()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(max(early, 0.001))  # uvloop would spin through anything shorter
            pair.on_moved = moved
            due[pair].append(at)
            if len(due[pair]) == 1 and pair not in rematches:
                pair.move()
            if until and until.done():
                moves = number + 1
                break
        await in_time(finished.wait())
    await in_time(asyncio.gather(*rematches.values()))
    return Window(spent, latencies, spent.seconds, began, due_at)


async def replace_finished(site: Site) -> None:
    await for_each([pair for pair in site.pairs if pair.over], lambda pair: pair.rematch())


async def warm_up(site: Site, seconds: float) -> None:
    """Play flat out for so long, unmeasured."""
    while seconds > 0:
        seconds -= (await flat_out(site, seconds)).seconds
