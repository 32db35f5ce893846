"""Whether games against the searching bot slow people's matches, and whether the bot keeps up."""

from bench.speed import load
from bench.speed.company import bot_games
from bench.speed.options import Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.scenarios.live import P99_MS
from bench.speed.servers import rows_on_one_stack

ANSWER_MS = 2000


async def measure(site: RestoredSite, options: Options) -> Row:
    await site.store(options.matches, options.bots)
    await site.grow_to(options.matches)
    await load.warm_up(site, options.warm_up / 3)
    alone = await load.paced(site, options.paced_seconds, options.brisk_interval)
    async with bot_games(site, ["hard"] * options.bots) as bots:
        beside = await load.paced(site, options.paced_seconds, options.brisk_interval)
    slowest = load.percentile_ms(bots.answers, 100)
    return {
        "Moves in each window": number(len(beside.latencies)),
        "p99 ms alone": number(alone.latency_ms(99), 1),
        "p99 ms beside bots": number(beside.latency_ms(99), 1),
        "Must, p99": verdict(beside.latency_ms(99), P99_MS, " ms"),
        "Cores busy: server, generator": beside.cores_busy(),
        "Bot moves": number(len(bots.answers)),
        "Median answer ms": number(load.percentile_ms(bots.answers, 50)),
        "Slowest answer ms": number(slowest),
        "Must, answer": verdict(slowest, ANSWER_MS, " ms"),
        "Bot timeouts": number(bots.timeouts),
        "Must, timeouts": verdict(bots.timeouts, 0),
    }


def beside_people(options: Options) -> str:
    rows = rows_on_one_stack(measure, options)
    return section(f"{options.matches:,} matches beside {options.bots:,} `hard` games", rows)
