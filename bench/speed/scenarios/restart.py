"""How soon a crowd is back after SIGTERM and a new start, and whether anybody loses a turn."""

import asyncio
from contextlib import suppress
from time import perf_counter

from bench.speed.crowd import Crowd
from bench.speed.options import PEER_MEMORY, PEER_POSTGRES, SERVERS, SPLIT, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.scenarios.live import GROWTH_SECONDS
from bench.speed.servers import pid_of, running
from bench.speed.wire import BenchmarkError

MUST_SECONDS, AIM_SECONDS = 20, 8
WATCHED_INTERVALS = 9  # longer than a turn, which runs out if its player is kept out


async def measure(site: RestoredSite, options: Options) -> Row:
    crowd, (process,) = Crowd(site, options.interval), site.processes
    crowd.browser.may_lose_turns = True
    try:
        if not await crowd.grow_to(options.returning, 2 * GROWTH_SECONDS):
            raise BenchmarkError(f"The server could not start {options.returning:,} matches.")
        await asyncio.sleep(options.interval)
        before = [table.timeouts for table in crowd.tables]
        await asyncio.to_thread(process.stop)
        pages, began = [page for page in crowd.pages if page.is_open], perf_counter()
        site.meter.pids["server"] = [pid_of(process.launch())]
        await asyncio.to_thread(process.wait_until_up)
        up = perf_counter() - began
        back: list[float] = []

        async def note_return(page_number: int) -> None:
            page = pages[page_number]
            await page.until(lambda: page.greeted_at > began)
            back.append(page.greeted_at - began)

        with suppress(TimeoutError):
            async with asyncio.timeout(WATCHED_INTERVALS * options.interval):
                await asyncio.gather(*map(note_return, range(len(pages))), asyncio.Event().wait())
        lost = sum(t.timeouts > earlier for t, earlier in zip(crowd.tables, before, strict=True))
    finally:
        crowd.disperse()
    last = max(back) if len(back) == len(pages) else float("inf")
    return {
        "Seconds until `/healthz` answers": number(up, 1),
        "Players back": f"{len(back):,} of {len(pages):,}",
        "Seconds until the last of those": number(max(back, default=None), 1),
        "Matches seen to lose a turn": number(lost),
        "Must: all back": verdict(last, MUST_SECONDS, " s"),
        "Must: no turn lost": verdict(lost + len(pages) - len(back), 0),
        "Aim": verdict(last, AIM_SECONDS, " s"),
    }


def return_of_a_crowd(options: Options) -> str:
    rows = []
    for server in options.among(*SERVERS):
        if server not in (SPLIT, PEER_MEMORY, PEER_POSTGRES):
            with running(server, options) as site:
                rows.append({"Server": SERVERS[server]} | site.run(measure(site, options)))
    return section(f"{2 * options.returning:,} players come back after a restart", rows)
