"""Whether a fourth process, with matches of its own, adds work to the other three."""

import asyncio
import re

import httpx

from bench.speed.crowd import Crowd
from bench.speed.meter import Meter
from bench.speed.options import FIRST_POSTGRES, POSTGRES, SERVERS, Options
from bench.speed.report import Row, number, section
from bench.speed.restored import RestoredSite
from bench.speed.scenarios.live import GROWTH_SECONDS
from bench.speed.servers import running

HEARD = re.compile(r"^battlecards_bus_messages_total\S* (\S+)$", re.MULTILINE)


async def measure(site: RestoredSite, options: Options) -> list[Row]:
    """The three have matches between them. The fourth is idle, and then has twice as many."""
    *three, fourth = site.ports
    theirs, others = Crowd(site, options.interval), Crowd(site, options.interval)
    meter, rows = Meter(three=site.meter.pids["server"][:3]), []
    try:
        pairs = list(zip(three, [*three[1:], three[0]], strict=True))
        await theirs.grow_to(options.matches, GROWTH_SECONDS, pairs)
        for matches in (0, 2 * options.matches):
            await others.grow_to(matches, GROWTH_SECONDS, [(fourth, fourth)])
            await asyncio.sleep(options.interval)
            before = await _messages_heard(fourth)
            with meter.spending() as spent:
                period = await theirs.measure(options.crowd_seconds)
            heard = await _messages_heard(fourth) - before
            rows.append(
                {
                    "Matches on the fourth": number(matches),
                    "Moves on the three": number(period.counts["moves"]),
                    "Messages heard from other processes": number(heard or None),
                    "Cores busy, the three": number(spent.cpu["three"] / spent.seconds, 3),
                }
            )
    finally:
        theirs.disperse()
        others.disperse()
    return rows


async def _messages_heard(port: int) -> float:
    async with httpx.AsyncClient(trust_env=False, verify=False) as client:
        address, token = f"http://127.0.0.1:{port}/metrics", {"Authorization": "Bearer bench"}
        return sum(map(float, HEARD.findall((await client.get(address, headers=token)).text)))


def fourth_process(options: Options) -> str:
    rows = []
    for server in options.among(POSTGRES, FIRST_POSTGRES):
        with running(server, options, processes=4) as site:
            rows += [{"Server": SERVERS[server]} | row for row in site.run(measure(site, options))]
    return section("A fourth process beside three", rows)
