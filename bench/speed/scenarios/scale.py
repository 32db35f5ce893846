"""Whether a move costs more when there are many matches."""

import math
from dataclasses import dataclass

from bench.speed import load
from bench.speed.load import Window
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.servers import running
from bench.speed.site import Site

MUST, AIM = 1.5, 1.1
PLIES = 20  # the same stretch of a match at both sizes, since views and prompts change with it


@dataclass
class Figures:
    few: Window
    many: Window


async def measure(site: Site, options: Options) -> Figures:
    plies = min(PLIES, options.plies)
    await site.grow_to(options.matches)
    await load.warm_up(site, options.warm_up)
    windows = []
    for _ in range(options.windows):
        windows.append(await load.flat_out(site, math.inf, plies))
        await site.rematch()
    await site.grow_to(options.many)
    with site.meter.profiling("many"):
        return Figures(load.median_window(windows), await load.flat_out(site, math.inf, plies))


def cost_of_many(options: Options) -> str:
    title = f"CPU per move at {options.many:,} matches over that at {options.matches:,}"
    return section(title, [_row(server, options) for server in options.among(SQLITE, POSTGRES)])


def _row(server: str, options: Options) -> Row:
    with running(server, options) as site:
        figures = site.run(measure(site, options))
    ratio = figures.many.server_cpu / figures.few.server_cpu
    return {
        "Server": SERVERS[server],
        f"µs at {options.matches:,}": number(figures.few.server_cpu),
        f"µs at {options.many:,}": number(figures.many.server_cpu),
        "Cores busy: server, generator": figures.many.cores_busy(),
        "Ratio": number(ratio, 2),
        "Must": verdict(ratio, MUST, digits=1),
        "Aim": verdict(ratio, AIM, digits=1),
    }
