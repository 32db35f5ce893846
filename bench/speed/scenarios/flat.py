"""CPU per move, with every match moving as fast as the server lets it."""

from dataclasses import dataclass

from bench.speed import load
from bench.speed.load import Window
from bench.speed.meter import Spent
from bench.speed.options import (
    PEER_MEMORY,
    PEER_POSTGRES,
    POSTGRES,
    SERVERS,
    SPLIT,
    SQLITE,
    Options,
)
from bench.speed.report import Row, number, section, verdict
from bench.speed.servers import running_by_protocol
from bench.speed.sharing import once
from bench.speed.site import Site


@dataclass
class Figures:
    windows: list[Window]
    rematches: Spent
    memory: int
    view_bytes: float
    frame_bytes: float

    @property
    def middle(self) -> Window:
        return load.median_window(self.windows)


async def measure(site: Site, options: Options) -> Figures:
    await site.grow_to(options.matches)
    await load.warm_up(site, options.warm_up)
    with site.meter.profiling("rematch"), site.meter.spending() as rematches:
        await site.rematch()
        await site.settle()
    site.frames = site.frame_bytes = site.view_bytes = 0
    windows = []
    for _ in range(options.windows):
        with site.meter.profiling("flat"):
            windows.append(await load.flat_out(site, options.seconds, options.plies))
    sizes = site.view_bytes / site.frames, site.frame_bytes / site.frames
    return Figures(windows, rematches, site.meter.server_memory(), *sizes)


@once
def figures_of(server: str, options: Options) -> Figures:
    with running_by_protocol(server, options) as site:
        return site.run(measure(site, options))


def one_process(options: Options) -> str:
    servers = options.among(SQLITE, POSTGRES, PEER_MEMORY, PEER_POSTGRES)
    goals = [
        {
            "Server": SERVERS[server],
            "CPU per move, µs": number(cost := _cost(server, options)),
            "Must: 1/5 of boardgame.io on PostgreSQL": _share(cost, PEER_POSTGRES, 5, options),
            "Aim: below boardgame.io in memory": _share(cost, PEER_MEMORY, 1, options),
        }
        for server in options.among(SQLITE, POSTGRES)
    ]
    title = f"{options.matches:,} matches flat out, one process"
    return section(title, goals, *_details(servers, options))


def two_processes(options: Options) -> str:
    goals = [
        {
            "Server": SERVERS[server],
            "CPU per move of both, µs": number(cost := _cost(server, options)),
            "Must: 1/3 of boardgame.io on PostgreSQL": _share(cost, PEER_POSTGRES, 3, options),
            "Aim: 1/5": _share(cost, PEER_POSTGRES, 5, options),
        }
        for server in options.among(SPLIT)
    ]
    title = f"{options.matches:,} matches flat out, the two players on different processes"
    return section(title, goals, *_details(options.among(SPLIT), options))


def _cost(server: str, options: Options) -> float:
    return figures_of(server, options).middle.server_cpu


def _share(cost: float, peer: str, divisor: int, options: Options) -> str:
    return verdict(cost, _cost(peer, options) / divisor if options.among(peer) else None)


def _details(servers: list[str], options: Options) -> tuple[list[Row], list[Row]]:
    measured = [(SERVERS[server], figures_of(server, options)) for server in servers]
    return (
        [_moves_row(name, figures) for name, figures in measured],
        [_sizes_row(name, figures, options.matches) for name, figures in measured],
    )


def _moves_row(name: str, figures: Figures) -> Row:
    window = figures.middle
    costs = [each.server_cpu for each in figures.windows]
    spread = f"{number(min(costs))} to {number(max(costs))}"
    return {
        "Server": name,
        "Server µs/move (range)": f"{number(window.server_cpu)} ({spread})",
        "Database µs": number(window.cpu_per_move("database")),
        "Redis µs": number(window.cpu_per_move("redis")),
        "Generator µs": number(window.cpu_per_move("generator")),
        "Cores busy: server, generator": window.cores_busy(),
        "Moves/s": number(window.moves_per_second),
        "p50 ms": number(window.latency_ms(50)),
        "p99 ms": number(window.latency_ms(99)),
    }


def _sizes_row(name: str, figures: Figures, matches: int) -> Row:
    def per_match(part: str) -> str:
        cpu = figures.rematches.cpu.get(part)
        return number(None if cpu is None else 1e3 * cpu / matches, 1)

    return {
        "Server": name,
        "Memory MB": number(figures.memory / 1e6),
        "Bytes per view": number(figures.view_bytes),
        "Bytes per frame": number(figures.frame_bytes),
        "Match finish + start: server ms": per_match("server"),
        "Database ms": per_match("database"),
    }
