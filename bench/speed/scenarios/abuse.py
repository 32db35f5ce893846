"""Whether clients that misbehave slow the honest ones, with the limits on."""

import asyncio
from collections.abc import Iterable
from time import perf_counter
from typing import NamedTuple

from bench.speed import load
from bench.speed.abusers import Deaf, Flooder, login_burst
from bench.speed.options import Options
from bench.speed.ours import Client
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import Account, RestoredSite
from bench.speed.servers import rows_on_one_stack
from bench.speed.site import meanwhile

MUST_RATIO, AIM_RATIO = 10, 3
BOUNDED_MB = 100


class Round(NamedTuple):
    alone: load.Window
    abused: load.Window
    flooder: Flooder
    deaf: Deaf
    burst_seconds: float


async def measure(site: RestoredSite, options: Options) -> Row:
    await site.store(options.matches, options.logins + 2)
    await site.grow_to(options.matches)
    culprits = await _in_a_match(site), await _in_a_match(site)
    await load.warm_up(site, options.warm_up / 3)
    memory = site.meter.server_memory()
    rounds = [await _round(site, options, *culprits) for _ in range(options.rounds)]
    gained = (site.meter.server_peak_memory() - memory) / 1e6
    alone = _p99(each.alone for each in rounds)
    abused = _p99(each.abused for each in rounds)
    ratios = [_p99([each.abused]) / _p99([each.alone]) for each in rounds]
    calls, sockets = sum(r.flooder.calls for r in rounds), sum(r.flooder.sockets for r in rounds)
    return {
        "Moves in each window": number(len(rounds[0].abused.latencies)),
        "p99 ms alone": number(alone, 1),
        "p99 ms abused": number(abused, 1),
        "Ratio (range)": f"{abused / alone:.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
        "Must, ratio": verdict(abused / alone, MUST_RATIO),
        "Aim, ratio": verdict(abused / alone, AIM_RATIO),
        "MB gained at the peak": number(gained, 1),
        "Must, memory": verdict(gained, BOUNDED_MB, " MB"),
        "Flooder's calls / sockets": f"{calls:,} / {sockets:,}",
        "Unread answers": number(sum(each.deaf.calls for each in rounds)),
        f"Seconds for {options.logins:,} logins": number(max(r.burst_seconds for r in rounds), 1),
        "Cores busy: server, generator": rounds[0].abused.cores_busy(),
    }


async def _round(site: RestoredSite, options: Options, floods: Account, is_deaf: Account) -> Round:
    """Both windows start from fresh deals, so that the abuse is all that differs between them."""
    pace = options.paced_seconds, options.brisk_interval
    await site.rematch()
    alone = await load.paced(site, *pace)
    await site.rematch()

    async def timed_burst() -> float:
        began = perf_counter()
        await login_burst(site, site.unseated[: options.logins])
        return perf_counter() - began

    # Each has a new address, and so its whole allowance again.
    flooder, deaf = Flooder(site, floods), Deaf(site, is_deaf)
    async with meanwhile(flooder.keep_on(), deaf.keep_on()):
        abused, burst_seconds = await asyncio.gather(load.paced(site, *pace), timed_burst())
    return Round(alone, abused, flooder, deaf, burst_seconds)


def _p99(windows: Iterable[load.Window]) -> float:
    return load.percentile_ms([each for window in windows for each in window.latencies], 99)


async def _in_a_match(site: RestoredSite) -> Account:
    """So that each answer to this user's `look` holds a whole view."""
    account, client = site.unseated.pop(), Client(site)
    await client.hello(site.ports[0], account.token)
    await client.call("create_room", options={"turn_seconds": None})
    await client.call("add_bot", level="easy")
    client.close()
    return account


def beside_honest_matches(options: Options) -> str:
    rows = rows_on_one_stack(measure, options, limits=True)
    return section(f"{options.matches:,} honest matches beside abuse", rows)
