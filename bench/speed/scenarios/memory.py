"""Whether the memory of players who have left comes back."""

import asyncio
from contextlib import ExitStack

from bench.speed import whole
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.page import Browser
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.servers import running
from bench.speed.site import in_time, run_loop

# Allocators make resident memory wander. A leaked socket or match is several times this.
FLAT_KB = 2
WAVE_PLIES = 10


async def measure_waves(site: RestoredSite, options: Options) -> list[int]:
    """The server's memory after each wave of new players has come, played and gone."""
    memory, browser = [], Browser(site.timing, site.failure, site.chance)
    await site.store(0, 2 * options.waves * options.wave_matches)
    for _ in range(options.waves):
        tables = [whole.OurTable.on(site, browser) for _ in range(options.wave_matches)]
        await in_time(asyncio.gather(*(table.begin() for table in tables)))
        for _ in range(WAVE_PLIES):
            await in_time(asyncio.gather(*(table.move() for table in tables)))
        await in_time(asyncio.gather(*(table.end() for table in tables)))
        memory.append(site.meter.server_memory())
    return memory


def over_waves(options: Options) -> str:
    """Nothing is timed here, so both stacks run at once."""
    servers = options.among(SQLITE, POSTGRES)

    async def measure(sites: list[RestoredSite]) -> list[list[int]]:
        return await asyncio.gather(*(site.guarded(measure_waves(site, options)) for site in sites))

    with ExitStack() as stack:
        sites = [stack.enter_context(running(server, options)) for server in servers]
        measured = zip(servers, run_loop(measure(sites)), strict=True)
    rows = [_waves_row(server, memory, options) for server, memory in measured]
    return section(f"Memory as waves of {options.wave_matches:,} matches come and go", rows)


def _waves_row(server: str, memory: list[int], options: Options) -> Row:
    # The first half of the waves fills caches and the allocator's pools.
    later = memory[(len(memory) - 1) // 2 :]
    players = 2 * options.wave_matches * (len(later) - 1)
    growth = (later[-1] - later[0]) / players / 1e3 if players else None
    return {
        "Server": SERVERS[server],
        "MB after each wave": ", ".join(number(each / 1e6, 1) for each in memory),
        "Second half: KB kept per player": number(growth, 1),
        "Must be flat": "not measured" if growth is None else verdict(growth, FLAT_KB, " KB"),
    }
