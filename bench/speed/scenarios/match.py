"""What a whole match costs in CPU, from its sockets' opening to their closing."""

from collections.abc import Sequence
from typing import NamedTuple

from bench.speed import whole
from bench.speed.meter import Spent
from bench.speed.options import PEER_MEMORY, PEER_POSTGRES, POSTGRES, SERVERS, SQLITE, Options
from bench.speed.page import Browser
from bench.speed.peer import PeerSite, PeerTable
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.servers import running, running_peer
from bench.speed.site import Site, in_time

MUST_SHARE, AIM_RATIO = 1 / 4, 1.5
SLOWEST_MATCH_SECONDS = 1


class Cost(NamedTuple):
    spent: Spent
    matches: int
    moves: int

    def ms(self, part: str = "server") -> float | None:
        cpu = self.spent.cpu.get(part)
        return None if cpu is None else 1e3 * cpu / self.matches


class Figures(NamedTuple):
    whole: Cost
    without_moves: Cost


async def measure(site: Site, options: Options) -> Figures:
    tables: Sequence[whole.Table]
    if isinstance(site, RestoredSite):
        await site.store(0, 2 * options.matches)
        browser = Browser(site.timing, site.failure, site.chance)
        tables = [whole.OurTable.on(site, browser) for _ in range(options.matches)]
    else:
        tables = [PeerTable(site) for _ in range(options.matches)]

    async def play(label: str, matches: int, moves: int) -> Cost:
        with site.meter.profiling(label), site.meter.spending() as spent:
            playing = whole.flat_out(tables, matches, moves)
            made = await in_time(playing, matches * SLOWEST_MATCH_SECONDS)
            await site.settle()
        return Cost(spent, matches, made)

    await play("warm-up", options.matches, whole.MOVES // 6)
    full = await play("match", 3 * options.matches // 2, whole.MOVES)
    return Figures(full, await play("no-moves", options.matches, 0))


def cost(options: Options) -> str:
    # A machine's speed drifts, so the servers that a goal compares take turns, and medians count.
    compared = options.among(SQLITE, PEER_POSTGRES, POSTGRES, PEER_MEMORY)
    others = [server for server in options.among(*SERVERS) if server not in compared]
    runs: dict[str, list[Figures]] = {server: [] for server in options.among(*SERVERS)}
    for server in compared * options.rounds + others:
        is_peer = server in (PEER_MEMORY, PEER_POSTGRES)
        site: PeerSite | RestoredSite
        with (running_peer if is_peer else running)(server, options) as site:
            runs[server].append(site.run(measure(site, options)))
            runs[server].sort(key=lambda run: run.whole.ms() or 0)
    figures = {server: each[len(each) // 2] for server, each in runs.items()}

    def limit(peer: str, factor: float) -> float | None:
        return factor * (figures[peer].whole.ms() or 0) if peer in figures else None

    must, aim = limit(PEER_POSTGRES, MUST_SHARE), limit(PEER_MEMORY, AIM_RATIO)
    goals = [
        {
            "Server": SERVERS[server],
            "Server ms": number(ms := figures[server].whole.ms() or 0, 1),
            "Must: 1/4 of boardgame.io on PostgreSQL": verdict(ms, must, digits=1),
            "Aim: 1.5 times boardgame.io in memory": verdict(ms, aim, digits=1),
        }
        for server in options.among(SQLITE, POSTGRES)
    ]
    rows = [_row(server, each) for server, each in runs.items()]
    return section("CPU for a whole match", rows, goals)


def _row(server: str, runs: list[Figures]) -> Row:
    figures = runs[len(runs) // 2]
    full, spread = figures.whole, " to ".join(number(runs[end].whole.ms()) for end in (0, -1))
    return {
        "Server": SERVERS[server],
        "Server ms (range)": number(full.ms(), 1) + (f" ({spread})" if len(runs) > 1 else ""),
        "With no moves": number(figures.without_moves.ms(), 1),
        "Database ms": number(full.ms("database"), 1),
        "Redis ms": number(full.ms("redis"), 1),
        "Generator ms": number(full.ms("generator"), 1),
        "Moves a match": number(full.moves / full.matches, 1),
        "Matches a second": number(full.matches / full.spent.seconds, 1),
    }
