"""Decides which calls a busy process takes on, and tells the rest when to come back."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto

from accounts.refusals import Refusal
from rooms.realtime.metrics import Metrics
from rooms.realtime.time import DatabaseTime
from rooms.realtime.waiting import Gone, NoPlaceError, place_in

HELLOS_AT_ONCE = 200  # they share their queries
CALLS_AT_ONCE = 16
WAIT_SECONDS = 3  # the page gives up on a silent socket after 6 s
RETRY_MS = (1000, 4000)  # spread, so that those who were refused together do not return together
SLOW_ENTRY_SECONDS = 1
KEPT_OUT_MARGIN_MS = 1500


class Priority(Enum):
    HELLO = auto()
    USUAL = auto()
    NEW_LOAD = auto()  # as USUAL, but refused while the process cannot keep up with what it has


class Overload:
    def __init__(
        self, metrics: Metrics, time: DatabaseTime, on_lockout: Callable[[], object]
    ) -> None:
        """`on_lockout` is called when this process begins to keep people out."""
        self._metrics, self._time, self._on_lockout = metrics, time, on_lockout
        self._hellos = asyncio.Semaphore(HELLOS_AT_ONCE)
        self._calls = asyncio.Semaphore(CALLS_AT_ONCE)
        self._slow_entries = 0
        self._lockout_began = self._lockout_ends = 0
        self.kept_out: set[int] = set()  # users, in this lockout

    @property
    def lockout_began(self) -> int | None:
        """Unless people are let in at once. Some may be waiting where the process cannot see."""
        is_over = not self._slow_entries and self._time.now() > self._lockout_ends
        return None if is_over else self._lockout_began

    @asynccontextmanager
    async def admit(self, priority: Priority, gone: Gone) -> AsyncIterator[None]:
        if priority is Priority.NEW_LOAD and self._metrics.falling_behind:
            raise Refusal("busy", retry_after_ms=RETRY_MS[1] + random.randint(*RETRY_MS))
        places = self._hellos if priority is Priority.HELLO else self._calls
        try:
            async with place_in(places, WAIT_SECONDS, gone):
                yield
        except NoPlaceError:
            raise Refusal("busy", retry_after_ms=random.randint(*RETRY_MS)) from None

    @contextmanager
    def entering(self, user_id: int | None) -> Iterator[None]:
        """Around a step of getting in. One that is slow, or is refused for that, is a lockout."""
        is_slow = False

        def note_slow() -> None:
            nonlocal is_slow
            self._lock_out(user_id, 0)
            is_slow, self._slow_entries = True, self._slow_entries + 1

        timer = asyncio.get_running_loop().call_later(SLOW_ENTRY_SECONDS, note_slow)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "busy":
                self._lock_out(user_id, refusal.retry_after_ms)
            raise
        finally:
            timer.cancel()
            if is_slow:
                self._lock_out(user_id, 0)
                self._slow_entries -= 1

    def _lock_out(self, user_id: int | None, ms: int) -> None:
        now, begins = self._time.now(), self.lockout_began is None
        self._lockout_ends = max(self._lockout_ends, now + ms + KEPT_OUT_MARGIN_MS)
        if begins:
            self._lockout_began, self.kept_out = now, set()
            self._on_lockout()
        if user_id:
            self.kept_out.add(user_id)
