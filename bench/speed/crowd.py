"""Many whole matches at a human pace, which play on while the crowd grows or is cut off."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from time import perf_counter

from bench.speed.load import Window
from bench.speed.page import Browser, Page
from bench.speed.restored import RestoredSite
from bench.speed.whole import MOVES, OurTable
from bench.speed.wire import BenchmarkError

BEGINNING_AT_ONCE = 32
GOLDEN = 0.6180339887  # its multiples fill an interval evenly, however many there are


@dataclass
class Period:
    window: Window
    counts: Counter[str]


class Crowd:
    def __init__(self, site: RestoredSite, interval: float) -> None:
        self.site, self.interval = site, interval
        self.browser = Browser(site.timing, site.failure, site.chance)
        self.tables: list[OurTable] = []
        self._lanes: list[asyncio.Task[None]] = []
        self._latencies: list[float] = []
        self._due: dict[OurTable, float] = {}  # of the moves that are under way
        self._beginning = asyncio.Semaphore(BEGINNING_AT_ONCE)

    @property
    def pages(self) -> list[Page]:
        return [page for table in self.tables for page in table.pages]

    async def grow_to(
        self, matches: int, patience: float, ports: list[tuple[int, int]] | None = None
    ) -> bool:
        """False if they have not all begun within `patience` seconds. Those keep trying."""
        await self.site.store(0, 2 * (matches - len(self.tables)))
        begun = []
        while (number := len(self.tables)) < matches:
            place = ports[number % len(ports)] if ports else None
            self.tables.append(OurTable.on(self.site, self.browser, place))
            begun.append(asyncio.get_running_loop().create_future())
            self._lanes.append(asyncio.create_task(self._keep_playing(number, begun[-1])))
        return not begun or not (await asyncio.wait(begun, timeout=patience))[1]

    async def measure(self, seconds: float) -> Period:
        """A move that is still unanswered at the end counts with the time that it has waited."""
        self._latencies, before = [], self.browser.counts.copy()
        with self.site.meter.spending() as spent:
            began = perf_counter()
            await asyncio.sleep(seconds)
            now = perf_counter()
            latencies = self._latencies + [now - due for due in self._due.values()]
            counts = self.browser.counts - before
        return Period(Window(spent, latencies, now - began, began), counts)

    def disperse(self) -> None:
        for lane in self._lanes:
            lane.cancel()
        for table in self.tables:
            table.close()

    async def _keep_playing(self, number: int, begun: asyncio.Future[None]) -> None:
        table = self.tables[number]
        # First matches are cut to different lengths, so that they are replaced at an even rate.
        moves, phase = 1 + number % MOVES, number * GOLDEN % 1 * self.interval
        try:
            async with self._beginning:
                await table.begin()
            begun.set_result(None)
            while True:
                await self._play(table, moves, phase)
                await table.end()
                await table.begin()
                moves = MOVES
        except BenchmarkError as error:
            if not self.site.failure.done():
                self.site.failure.set_exception(error)

    async def _play(self, table: OurTable, moves: int, phase: float) -> None:
        """Latency counts from when a move was due. A late one does not bring the next closer."""
        for _ in range(moves):
            now = perf_counter()
            due = now + self.interval - (now - phase) % self.interval
            await asyncio.sleep(due - now + 0.001)  # timers round down
            self._due[table] = due
            moved = await table.move()
            del self._due[table]
            if not moved:
                return
            self._latencies.append(perf_counter() - due)
            self.browser.counts["moves"] += 1
