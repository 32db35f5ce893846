"""What one move costs in CPU, in Warbands and in Elemental Battlecards."""

import asyncio
from statistics import median

from bench.speed import whole
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.page import Browser
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.scenarios.match import SLOWEST_MATCH_SECONDS
from bench.speed.servers import running
from bench.speed.site import in_time

MUST_RATIO = 2
GAMES = "elemental", "warbands"


async def measure(site: RestoredSite, options: Options) -> Row:
    await site.store(0, 2 * options.matches)
    browser = Browser(site.timing, site.failure, site.chance)
    tables = [whole.OurTable.on(site, browser) for _ in range(options.matches)]

    async def moves_of(table: whole.OurTable) -> int:
        return sum([await table.move() for _ in range(whole.MOVES)])

    moves: dict[str, int] = {}

    async def ms_per_move(game: str) -> float:
        await asyncio.gather(*(table.begin(game=game) for table in tables))
        await site.settle()
        with site.meter.profiling(f"move-{game}"), site.meter.spending() as spent:
            moves[game] = sum(await asyncio.gather(*map(moves_of, tables)))
        await asyncio.gather(*(table.end() for table in tables))
        return 1e3 * spent.cpu["server"] / moves[game]

    # A machine's speed drifts, so the games take turns. The first round is a warm-up.
    runs: dict[str, list[float]] = {game: [] for game in GAMES}
    for game in GAMES * (1 + options.rounds):
        runs[game].append(await in_time(ms_per_move(game), len(tables) * SLOWEST_MATCH_SECONDS))
    elemental, warbands = (median(runs[game][1:]) for game in GAMES)
    return {
        "Moves in a round": " and ".join(f"{moves[game]:,}" for game in GAMES),
        "Elemental ms": number(elemental, 3),
        "Warbands ms": number(warbands, 3),
        "Ratio": number(warbands / elemental if elemental else None, 2),
        "Must: twice Elemental": verdict(warbands, MUST_RATIO * elemental, " ms", 3),
    }


def cost(options: Options) -> str:
    rows = []
    for server in options.among(SQLITE, POSTGRES):
        with running(server, options) as site:
            rows.append({"Server": SERVERS[server]} | site.run(measure(site, options)))
    return section("CPU for a move of Warbands", rows)
