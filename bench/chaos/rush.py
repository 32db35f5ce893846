"""A crowd of pages in matches of their own, who all want to get back in when the players do."""

import asyncio
from random import Random
from time import perf_counter

import msgspec

from bench.chaos.record import Record
from bench.speed.page import Browser
from bench.speed.restored import run_module
from bench.speed.site import for_each
from bench.speed.timing import Timing
from bench.speed.whole import OurTable
from tests.support.serve import ROOT, ServeProcess

MOST_SECONDS = 20
OPTIONS = {"turn_seconds": 600}  # they make no moves


class Rush:
    def __init__(self, servers: list[ServeProcess], matches: int, record: Record) -> None:
        self._servers, self._matches, self._record = servers, matches, record
        self._tables: list[OurTable] = []

    async def sit_down(self) -> None:
        first, last, began = self._servers[0], self._servers[-1], perf_counter()
        users = first.environment, "bench.speed.live", "0", str(2 * self._matches)
        tokens = [t for _, t in msgspec.json.decode(await asyncio.to_thread(run_module, *users))]
        self._browser = Browser(Timing.of(ROOT), asyncio.Future(), Random(0))
        self._tables = [
            OurTable(self._browser, (first.port, last.port), (host, guest))
            for host, guest in zip(tokens[::2], tokens[1::2], strict=True)
        ]
        await for_each(self._tables, lambda table: table.begin(OPTIONS))
        self._record.bystanders |= {table.pages[0].match.match for table in self._tables}
        self._report("sat down", began)

    async def come_back(self) -> None:
        """Call it as the servers start. The crowd then gives up its matches, and goes."""
        pages, began = [page for table in self._tables for page in table.pages], perf_counter()
        while not all(page.online for page in pages):
            if perf_counter() > began + MOST_SECONDS:
                outside = sum(not page.online for page in pages)
                self._record.stalls.append(
                    f"{outside} of a crowd were not back in {MOST_SECONDS} s"
                )
                break
            await asyncio.sleep(0.1)
        self._record.counts["pages that came back in a crowd"] += sum(p.online for p in pages)
        self._report("came back", began)
        began = perf_counter()
        await for_each(self._tables, lambda table: table.end())
        self._report("left", began)
        if self._browser.failure.done():
            self._browser.failure.result()

    def _report(self, step: str, began: float) -> None:
        seconds, refusals = perf_counter() - began, self._browser.counts.pop("refusals", 0)
        print(f"{'':10}the crowd {step} in {seconds:.0f} s, with {refusals} refusals", flush=True)
