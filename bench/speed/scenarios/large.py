"""One server that grows to thousands of matches, and gives `scale`, `paced` and `memory` theirs."""

import math
from dataclasses import dataclass, field

from bench.speed import load
from bench.speed.load import Window
from bench.speed.options import Options
from bench.speed.restored import RestoredSite
from bench.speed.servers import running
from bench.speed.sharing import once

WARM_UP_MATCHES = 20  # few, so that little freed memory is left for later players to reuse
STRETCH_PLIES = 7


@dataclass
class Stretch:
    """The same plies at both sizes, since views and prompts change as a match goes on."""

    few: Window
    many: Window

    @property
    def ratio(self) -> float:
        return self.many.server_cpu / self.few.server_cpu


@dataclass
class Step:
    matches: int
    window: Window
    memory: int
    memory_per_player: float


@dataclass
class Figures:
    stretches: list[Stretch] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


def stretches_of(server: str, options: Options) -> list[Stretch]:
    return _figures_of(server, options, scale=True, paced=_shared(options)).stretches


def steps_of(server: str, options: Options) -> list[Step]:
    return _figures_of(server, options, scale=_shared(options), paced=True).steps


def _shared(options: Options) -> bool:
    both = "scale" in options.scenarios and not {"paced", "memory"}.isdisjoint(options.scenarios)
    return both and options.many <= min(options.live)


@once
def _figures_of(server: str, options: Options, *, scale: bool, paced: bool) -> Figures:
    with running(server, options) as site:
        return site.run(measure(site, options, scale=scale, paced=paced))


async def measure(site: RestoredSite, options: Options, *, scale: bool, paced: bool) -> Figures:
    figures, first = Figures(), min(WARM_UP_MATCHES, *options.live)
    await site.store(first + (options.matches if scale else 0))
    await site.grow_to(first)
    await load.warm_up(site, options.warm_up)
    await site.empty()
    idle_memory = site.meter.server_memory()
    if scale:
        few = await _flat_out_at(site, options.matches, options)
        await site.rematch()
        many = await _flat_out_at(site, options.many, options)
        figures.stretches = list(map(Stretch, few, many))
    for matches in sorted(options.live) if paced else []:
        await site.grow_to(matches)
        with site.meter.profiling("paced"):
            window = await load.paced(site, options.paced_seconds, options.interval)
        memory = site.meter.server_memory()
        figures.steps.append(Step(matches, window, memory, (memory - idle_memory) / (2 * matches)))
    return figures


async def _flat_out_at(site: RestoredSite, matches: int, options: Options) -> list[Window]:
    await site.grow_to(matches)
    plies = min(STRETCH_PLIES, options.plies)
    with site.meter.profiling(f"scale-{matches}"):
        return [await load.flat_out(site, math.inf, plies) for _ in range(options.windows)]
