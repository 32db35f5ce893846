"""Work that each process repeats for as long as it runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from rooms.realtime.executor import UnavailableError
from rooms.realtime.tasks import Tasks

logger = logging.getLogger(__name__)


class PeriodicJob(NamedTuple):
    run: Callable[[], Awaitable[object]]
    seconds: int = 1


def start(jobs: Sequence[PeriodicJob], tasks: Tasks) -> None:
    # Each on its own, so that a slow one never makes this process look dead or a clock run late,
    # and spread over the second, so that no move waits for them all.
    for index, job in enumerate(jobs):
        tasks.spawn(_repeat(job, phase=index / len(jobs)))


async def _repeat(job: PeriodicJob, phase: float) -> None:
    loop = asyncio.get_running_loop()
    while True:
        await asyncio.sleep(job.seconds + 0.002 - (loop.time() - phase) % 1)  # timers round down
        try:
            await job.run()
        except UnavailableError:
            continue
        except Exception:
            logger.exception("A periodic job failed")
