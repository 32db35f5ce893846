"""Whether clients that misbehave slow the honest ones, with the limits on."""

import asyncio
from time import perf_counter

from bench.speed import load
from bench.speed.abusers import Deaf, Flooder, login_burst
from bench.speed.options import Options
from bench.speed.ours import Client
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import Account, RestoredSite
from bench.speed.servers import rows_on_one_stack
from bench.speed.site import meanwhile

MUST_RATIO = 3
BOUNDED_MB = 100


async def measure(site: RestoredSite, options: Options) -> Row:
    await site.store(options.matches, options.logins + 2)
    await site.grow_to(options.matches)
    flooder, deaf = Flooder(site, await _in_a_match(site)), Deaf(site, await _in_a_match(site))
    pace = options.paced_seconds, options.brisk_interval
    await load.warm_up(site, options.warm_up / 3)
    alone = await load.paced(site, *pace)
    memory = site.meter.server_memory()

    async def timed_burst() -> float:
        began = perf_counter()
        await login_burst(site, site.unseated[: options.logins])
        return perf_counter() - began

    async with meanwhile(flooder.keep_on(), deaf.keep_on()):
        abused, burst_seconds = await asyncio.gather(load.paced(site, *pace), timed_burst())
    gained = (site.meter.server_peak_memory() - memory) / 1e6
    ratio = abused.latency_ms(99) / alone.latency_ms(99)
    return {
        "Moves in each window": number(len(abused.latencies)),
        "p99 ms alone": number(alone.latency_ms(99), 1),
        "p99 ms abused": number(abused.latency_ms(99), 1),
        "Ratio": number(ratio, 2),
        "Must, ratio": verdict(ratio, MUST_RATIO),
        "MB gained at the peak": number(gained, 1),
        "Must, memory": verdict(gained, BOUNDED_MB, " MB"),
        "Flooder's calls / sockets": f"{flooder.calls:,} / {flooder.sockets:,}",
        "Unread answers": number(deaf.calls),
        f"Seconds for {options.logins:,} logins": number(burst_seconds, 1),
        "Cores busy: server, generator": abused.cores_busy(),
    }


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
