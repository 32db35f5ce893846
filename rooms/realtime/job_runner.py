"""Runs stored jobs in a child process, one short step at a time.

The database holds each job and leases its next step to one process. So a job goes on wherever
there is room, and a crash costs it one step.
"""

import asyncio
import logging
import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

import psutil
from django.db.models import QuerySet

from rooms.realtime import child_process
from rooms.realtime.executor import UnavailableError
from rooms.realtime.runtime import Runtime

logger = logging.getLogger(__name__)

NICENESS = child_process.IDLE  # after people's moves, and after the bots that they play against
LEASE_MS = 20_000
RENEW_SECONDS = 7
# A step takes seconds, but on a busy machine a process of this priority gets little of each.
PATIENCE_MS = 600_000


class Step(Protocol):
    """The next part of a job. Each method but `renew` ends its lease."""

    @property
    def work(self) -> Callable[[], Any]:
        """It is pickled, and called in a process that has no Django."""

    @property
    def most_seconds(self) -> float:
        """After so much work or sleep, it hangs. Waiting for a free core does not count."""

    def renew(self, until: int) -> bool:
        """False if the job is no longer wanted, or another process has it."""

    def store(self, result: Any) -> None: ...

    def fail(self) -> None: ...

    def release(self) -> None: ...


class JobKind(NamedTuple):
    running: Callable[[], QuerySet[Any]]
    claim: Callable[[int, int], Step | None]  # given the time, and when the lease is to end


class JobRunner:
    def __init__(self, kinds: Sequence[JobKind], runtime: Runtime) -> None:
        self._kinds = deque(kinds)  # they take turns
        self._should_look = False
        self._database, self._tasks, self._time = runtime
        self._task: asyncio.Task[None] | None = None
        self._latest: asyncio.Future[Step | None] | None = None
        self._pool: ProcessPoolExecutor | None = None
        self._worker: psutil.Process | None = None

    async def look_for_work(self) -> None:
        self._should_look = True
        if self._task is None or self._task.done():
            self._task = self._tasks.spawn(self._work())

    async def stop(self) -> None:
        """Once the tasks are cancelled: lets another process go on at once."""
        if self._latest is None:
            return
        await asyncio.wait([self._latest])
        if not self._latest.exception() and (step := self._latest.result()):
            with suppress(UnavailableError):
                await self._database.write(step.release)

    async def _work(self) -> None:
        try:
            while self._should_look:
                self._should_look = False
                # A read, so that an idle site never takes SQLite's write lock.
                if await self._database.run(_is_any_running, tuple(self._kinds)):
                    while step := await self._next_step():
                        await self._take(step)
        finally:
            self._end_worker()

    async def _next_step(self) -> Step | None:
        now = self._time.now()
        self._latest = asyncio.ensure_future(self._database.write(self._claim, now, now + LEASE_MS))
        return await asyncio.shield(self._latest)  # a claim that is under way commits regardless

    def _claim(self, now: int, until: int) -> Step | None:
        for kind in tuple(self._kinds):
            self._kinds.rotate(-1)
            if step := kind.claim(now, until):
                return step
        return None

    async def _take(self, step: Step) -> None:
        give_up_at = self._time.now() + PATIENCE_MS
        cpu_before, asleep = self._cpu_seconds(), 0.0
        running = self._tasks.spawn(self._compute(step))
        try:
            while not (await asyncio.wait([running], timeout=RENEW_SECONDS))[0]:
                now = self._time.now()
                asleep += RENEW_SECONDS if self._is_asleep() else 0
                spent = self._cpu_seconds() - cpu_before + asleep
                if now > give_up_at or spent > step.most_seconds:
                    logger.error("A step of a stored job took too long, and was stopped")
                    break
                if not await self._database.write(step.renew, now + LEASE_MS):
                    break
        finally:
            running.cancel()
        if running.done() and not running.cancelled() and not running.exception():
            await self._database.write(step.store, running.result())
        else:
            self._end_worker()
            await self._database.write(step.fail)

    async def _compute(self, step: Step) -> Any:
        loop = asyncio.get_running_loop()
        if self._pool is None:
            self._pool = child_process.executor(NICENESS)
            self._worker = psutil.Process(await loop.run_in_executor(self._pool, os.getpid))
        return await loop.run_in_executor(self._pool, step.work)

    def _cpu_seconds(self) -> float:
        with suppress(psutil.NoSuchProcess):
            return sum(self._worker.cpu_times()[:2]) if self._worker else 0
        return 0

    def _is_asleep(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return self._worker is not None and self._worker.status() == psutil.STATUS_SLEEPING
        return False

    def _end_worker(self) -> None:
        if self._worker:
            with suppress(psutil.NoSuchProcess):
                self._worker.kill()  # a pool would let it finish its step
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._worker = None


def _is_any_running(kinds: Sequence[JobKind]) -> bool:
    return any(kind.running().exists() for kind in kinds)
