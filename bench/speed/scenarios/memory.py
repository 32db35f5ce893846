"""What a player costs in memory, and whether it comes back."""

import asyncio
from contextlib import ExitStack

from bench.speed import load
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.scenarios import large
from bench.speed.servers import running_by_protocol
from bench.speed.site import Site, run_loop

MUST_KB, AIM_KB = 100, 50
# Allocators make resident memory wander. A leaked socket or match is several times this.
FLAT_KB = 2
WAVE_PLIES = 10


def per_player(options: Options) -> str:
    rows = [
        {
            "Server": SERVERS[server],
            "Players": number(2 * step.matches),
            "Memory MB": number(step.memory / 1e6),
            "KB per player": number(kilobytes := step.memory_per_player / 1e3, 1),
            "Must": verdict(kilobytes, MUST_KB, " KB"),
            "Aim": verdict(kilobytes, AIM_KB, " KB"),
        }
        for server in options.among(SQLITE, POSTGRES)
        for step in large.steps_of(server, options)
    ]
    return section("Memory per connected player, each in a live match", rows)


async def measure_waves(site: Site, options: Options) -> list[int]:
    """The server's memory after each wave of new players has come, played and gone."""
    memory = []
    for _ in range(options.waves):
        await site.grow_to(options.wave_matches)
        await load.flat_out(site, options.seconds, min(WAVE_PLIES, options.plies))
        await site.empty()
        memory.append(site.meter.server_memory())
    return memory


def over_waves(options: Options) -> str:
    """Nothing is timed here, so both stacks run at once."""
    servers = options.among(SQLITE, POSTGRES)

    async def measure(sites: list[Site]) -> list[list[int]]:
        return await asyncio.gather(*(site.guarded(measure_waves(site, options)) for site in sites))

    with ExitStack() as stack:
        sites = [stack.enter_context(running_by_protocol(server, options)) for server in servers]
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
