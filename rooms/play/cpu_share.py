"""Keeps matches with players' sets, whose cards can loop, to a share of the process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import monotonic

from accounts.refusals import Refusal

FREE_SECONDS = 0.005  # an ordinary move takes far less, and never waits
PAUSE_FACTOR = 3
MOST_AT_ONCE = 2
MOST_OWED_SECONDS = 1.0


class CpuShare:
    """Costly work owes a pause three times its length. All who use one share owe it together."""

    def __init__(self) -> None:
        self._free_at = 0.0
        self._running = 0

    def charge(self, cpu_seconds: float) -> float:
        """How long whoever did this work should wait before doing more."""
        if cpu_seconds < FREE_SECONDS:
            return 0
        now = monotonic()
        self._free_at = max(self._free_at, now) + (1 + PAUSE_FACTOR) * cpu_seconds
        return self._free_at - now

    async def pause_after(self, cpu_seconds: float) -> None:
        if wait := self.charge(cpu_seconds):
            await asyncio.sleep(wait)

    @contextmanager
    def admit(self) -> Iterator[None]:
        """For a call, which is refused rather than keep one of the few places while it waits."""
        owed = self._free_at - monotonic()
        if self._running >= MOST_AT_ONCE or owed > MOST_OWED_SECONDS:
            raise Refusal("busy", retry_after_ms=ceil(max(owed, MOST_OWED_SECONDS) * 1000))
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1
