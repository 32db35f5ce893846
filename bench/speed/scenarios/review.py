"""What the review of a usual match costs, and whether reviews slow people's matches."""

import asyncio
import json
from functools import partial
from statistics import median
from typing import Any

from bench.speed import beside
from bench.speed.meter import Spent
from bench.speed.options import Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite, run_module
from bench.speed.servers import on_one_stack
from bench.speed.site import meanwhile, post, request
from bench.speed.wire import BenchmarkError

MOST_SECONDS = 30
MOST_WINDOWS = 5

Seen = dict[str, Any]  # the latest answer about each match


async def _review(site: RestoredSite, match: str, seen: Seen, hasty: bool = False) -> None:
    """A user of its own asks for it, and reads it until it is done."""
    port, path, token = site.ports[0], f"/api/v1/matches/{match}/review/", site.unseated.pop().token
    seen[match] = await post(port, path, {}, 202, token)
    while seen[match]["status"] == "waiting":
        await asyncio.sleep(1 if hasty else seen[match]["poll_ms"] / 1000)
        status, answer = await request(port, "GET", path, token=token)
        if status != 200:
            raise BenchmarkError(f"{path} gave {status}: {answer!r}")
        seen[match] = json.loads(answer)


async def _cost(site: RestoredSite, matches: list[str]) -> Row:
    seen: Seen = {}
    costs: list[Spent] = []
    for match in matches:
        with site.meter.spending() as spent:
            await _review(site, match, seen)
        costs.append(spent)
    cpu, wall = [each.cpu["server"] for each in costs], [each.seconds for each in costs]
    return {
        "Entries": ", ".join(number(len(review["moves"])) for review in seen.values()),
        "Cut short": number(sum(review["cut_short"] for review in seen.values())),
        "CPU s: median, most": f"{median(cpu):.1f}, {max(cpu):.1f}",
        "Waited s: median, most": f"{median(wall):.1f}, {max(wall):.1f}",
        "Must, each": verdict(max(*cpu, *wall), MOST_SECONDS, " s"),
    }


async def _beside_live_matches(
    site: RestoredSite, options: Options, matches: list[str], hasty: bool
) -> Row:
    await site.grow_to(options.matches)
    alone = await beside.moves_alone(site, options)
    seen: Seen = {}

    def are_done() -> bool:
        return all(review["status"] == "done" for review in seen.values())

    async with meanwhile(*(_review(site, match, seen, hasty) for match in matches)):
        slowed = await beside.moves_until(are_done, MOST_WINDOWS, site, options)
    done, total = (sum(r["progress"][part] for r in seen.values()) for part in ("done", "total"))
    reads = {"Reads": "every second" if hasty else "as the page does"}
    progress = {"Entries reviewed meanwhile": f"{done:,} of {total:,}"}
    return reads | progress | beside.compared(alone, slowed, "reviews")


async def measure(site: RestoredSite, options: Options, hasty: bool) -> tuple[list[Row], Row]:
    filler, rounds = "bench.speed.finished", options.rounds
    environment = site.processes[0].environment
    by_game = json.loads(await asyncio.to_thread(run_module, environment, filler, str(2 * rounds)))
    await site.store(options.matches, 2 * rounds * len(by_game))
    timed = {} if hasty else by_game  # one site is enough for that
    costs = [{"Game": game} | await _cost(site, ids[:rounds]) for game, ids in timed.items()]
    others = [match for ids in by_game.values() for match in ids[rounds:]]
    return costs, await _beside_live_matches(site, options, others, hasty)


def beside_live_matches(options: Options) -> str:
    costs: list[Row] = []
    rows: list[Row] = []
    for hasty in (False, True):
        for server, (timed, live) in on_one_stack(partial(measure, hasty=hasty), options):
            costs += timed
            rows.append({"Server": server} | live)
    return section(f"Reviews, and {options.matches:,} matches beside them", costs, rows)
