"""Moves go before the other work of their process.

A move gives up the GIL a dozen times on its way, and must win it back each time from any thread
that is busy with a page, a login or a room. So those threads stand still until it is through.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event
from time import monotonic
from typing import Any

LONGEST_WAIT_SECONDS = 0.01  # per query, so that other work goes on however many moves there are
BUSY_SECONDS = 0.1


class RightOfWay:
    def __init__(self) -> None:
        self._through = Event()
        self._through.set()
        self._taken_at = -BUSY_SECONDS

    @property
    def busy(self) -> bool:
        """Whether moves are coming thick enough for others to keep out of their way."""
        return monotonic() - self._taken_at < BUSY_SECONDS

    @contextmanager
    def taken(self) -> Iterator[None]:
        """On the event loop, around the commit of a batch of moves."""
        through = self._through = Event()
        self._taken_at = monotonic()
        try:
            yield
        finally:
            # Two turns of the loop later, their frames have been sent as well.
            loop = asyncio.get_running_loop()
            loop.call_soon(loop.call_soon, through.set)

    def give(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        """An `execute_wrapper`. A transaction never waits: the moves may need its locks."""
        if not context["connection"].in_atomic_block:
            self._through.wait(LONGEST_WAIT_SECONDS)
        return execute(sql, params, many, context)
