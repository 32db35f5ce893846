"""Decides which calls a busy process takes on, and tells the rest when to come back."""

import asyncio
import math
import random
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from time import monotonic

from accounts.refusals import Refusal
from rooms.realtime.metrics import Metrics
from rooms.realtime.time import DatabaseTime
from rooms.realtime.waiting import Gone, NoPlaceError, place_in

HELLOS_AT_ONCE = 200  # they share their queries
CALLS_AT_ONCE = 16
WAIT_SECONDS = 3  # the page gives up on a silent socket after 6 s
RETRY_MS = (1000, 4000)  # spread, so that those who were refused together do not return together
CROWD_HELLOS, CROWD_SECONDS = 100, 2
SLOW_ENTRY_SECONDS = 1
KEPT_OUT_MARGIN_MS = 1500


class Priority(Enum):
    HELLO = auto()
    USUAL = auto()
    NEW_LOAD = auto()  # as USUAL, but refused while the process cannot keep up with what it has
    CAN_WAIT = auto()  # as NEW_LOAD, but it also gives way to a crowd that is coming in


class Overload:
    def __init__(
        self, metrics: Metrics, time: DatabaseTime, on_lockout: Callable[[], object]
    ) -> None:
        """`on_lockout` is called when this process begins to keep people out."""
        self._metrics, self._time, self._on_lockout = metrics, time, on_lockout
        self._hellos = asyncio.Semaphore(HELLOS_AT_ONCE)
        self._calls = asyncio.Semaphore(CALLS_AT_ONCE)
        self._hello_times: deque[float] = deque(maxlen=CROWD_HELLOS)
        self._slow_entries = 0
        self._lockout_began = self._lockout_ends = 0
        self._kept_out: dict[int, float] = {}  # users, and until when

    @property
    def lockout_began(self) -> int | None:
        """Unless people are let in at once. Some may be waiting where the process cannot see."""
        is_over = not self._slow_entries and self._time.now() > self._lockout_ends
        return None if is_over else self._lockout_began

    def kept_out(self) -> set[int]:
        """The users who are waiting to get in, or were until a moment ago."""
        now = self._time.now()
        self._kept_out = {pk: until for pk, until in self._kept_out.items() if until >= now}
        return set(self._kept_out)

    @asynccontextmanager
    async def admit(self, priority: Priority, gone: Gone) -> AsyncIterator[None]:
        if priority is Priority.HELLO:
            self._hello_times.append(monotonic())
        elif priority is not Priority.USUAL and self._is_too_busy_for(priority):
            raise Refusal("busy", retry_after_ms=RETRY_MS[1] + random.randint(*RETRY_MS))
        places = self._hellos if priority is Priority.HELLO else self._calls
        try:
            async with place_in(places, WAIT_SECONDS, gone):
                yield
        except NoPlaceError:
            raise Refusal("busy", retry_after_ms=random.randint(*RETRY_MS)) from None

    def _is_too_busy_for(self, priority: Priority) -> bool:
        times = self._hello_times
        is_crowded = len(times) >= CROWD_HELLOS and times[0] > monotonic() - CROWD_SECONDS
        # In line, it would hold up the moves that its socket sends after it.
        gives_way = priority is Priority.CAN_WAIT and (is_crowded or self._calls.locked())
        return gives_way or self._metrics.falling_behind

    @contextmanager
    def entering(self, user_id: int | None) -> Iterator[None]:
        """Around a step of getting in. One that is slow, or is refused for that, is a lockout."""
        is_slow, told_to_wait = False, 0

        def note_slow() -> None:
            nonlocal is_slow
            self._lock_out(user_id, math.inf)
            is_slow, self._slow_entries = True, self._slow_entries + 1

        patience = 0 if self._hellos.locked() else SLOW_ENTRY_SECONDS
        timer = asyncio.get_running_loop().call_later(patience, note_slow)
        try:
            yield
        except Refusal as refusal:
            told_to_wait = refusal.retry_after_ms if refusal.code == "busy" else 0
            raise
        finally:
            timer.cancel()
            if is_slow or told_to_wait:
                until = self._time.now() + told_to_wait + KEPT_OUT_MARGIN_MS
                self._lock_out(user_id, until)
                self._lockout_ends = max(self._lockout_ends, until)
                self._slow_entries -= is_slow

    def _lock_out(self, user_id: int | None, until: float) -> None:
        if user_id:
            self._kept_out[user_id] = until
        if self.lockout_began is None:
            self._lockout_began = self._time.now()
            self._on_lockout()
