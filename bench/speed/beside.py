"""Live matches' moves, alone and then beside a stored job."""

from collections.abc import Callable

from bench.speed import load
from bench.speed.options import Options
from bench.speed.report import Row, number, verdict
from bench.speed.site import Site


async def moves_alone(site: Site, options: Options) -> list[float]:
    await load.warm_up(site, options.warm_up / 3)
    return [latency for _ in range(options.rounds) for latency in await _window(site, options)]


async def moves_until(
    is_done: Callable[[], bool], most_windows: int, site: Site, options: Options
) -> list[float]:
    beside: list[float] = []
    for _ in range(most_windows):
        latencies = await _window(site, options)
        if is_done() and beside:  # this window was partly alone
            break
        beside += latencies
    return beside


def compared(alone: list[float], beside: list[float], job: str) -> Row:
    p99_alone, p99_beside = load.percentile_ms(alone, 99), load.percentile_ms(beside, 99)
    return {
        "Moves: alone, beside": f"{len(alone):,}, {len(beside):,}",
        "p99 ms alone": number(p99_alone, 1),
        f"p99 ms beside {job}": number(p99_beside, 1),
        "Must, p99 within twice": verdict(p99_beside, 2 * p99_alone, " ms", 1),
    }


async def _window(site: Site, options: Options) -> list[float]:
    await site.rematch()  # so that no window holds one
    return (await load.paced(site, options.paced_seconds, options.brisk_interval)).latencies
