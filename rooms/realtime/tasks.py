import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from rooms.realtime.executor import UnavailableError

logger = logging.getLogger(__name__)


class Tasks:
    """Background work that nobody awaits."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def cancel(self) -> None:
        while self._running:  # again and again, since redis-py can swallow a cancellation
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # The heartbeat reports an outage once, and the next catch-up redoes what it broke.
        if error and not isinstance(error, UnavailableError):
            logger.error("A background task failed", exc_info=error)
