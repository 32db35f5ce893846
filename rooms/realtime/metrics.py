"""This process's figures. They travel with its heartbeat, so any process can report them all."""

import asyncio
from bisect import bisect_left
from time import monotonic

from games.interface import Json

BUCKET_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
LAG_SAMPLE_SECONDS = 0.1
# A move passes through the event loop several times, so at this lag it takes over a second.
BEHIND_SECONDS = 0.25
BEHIND_SAMPLES = 5  # in a row, since a single pause is no overload


class Histogram:
    def __init__(self) -> None:
        self.counts = [0] * (len(BUCKET_SECONDS) + 1)
        self.total = 0.0

    def observe(self, seconds: float) -> None:
        self.counts[bisect_left(BUCKET_SECONDS, seconds)] += 1
        self.total += seconds

    def reading(self) -> Json:
        return {"counts": list(self.counts), "total": self.total}


class Metrics:
    def __init__(self) -> None:
        self.moves = Histogram()
        self.lag = Histogram()
        self.bus_messages = 0
        self._late_samples = 0

    @property
    def falling_behind(self) -> bool:
        return self._late_samples >= BEHIND_SAMPLES

    def reading(self, sockets: int) -> Json:
        histograms = {"moves": self.moves.reading(), "lag": self.lag.reading()}
        return {"sockets": sockets, "bus_messages": self.bus_messages} | histograms

    async def watch_event_loop(self) -> None:
        while True:
            due = monotonic() + LAG_SAMPLE_SECONDS
            await asyncio.sleep(LAG_SAMPLE_SECONDS)
            lag = max(0.0, monotonic() - due)
            self.lag.observe(lag)
            self._late_samples = self._late_samples + 1 if lag > BEHIND_SECONDS else 0
