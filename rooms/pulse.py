"""What each process does once a second."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import count
from typing import TYPE_CHECKING

from accounts.guards import limits
from accounts.signing_in import sign_ins
from rooms.hall import lines, queue
from rooms.lobby.change import forget_receipts
from rooms.process import checkpoints
from rooms.process.database import UnavailableError
from rooms.upkeep import expiry, guests, presence

if TYPE_CHECKING:
    from rooms.node import Node

logger = logging.getLogger(__name__)

PULSES_PER_THOROUGH_CLEAN_UP = 30


class Pulse:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self._database_away = False
        self._clean_ups = count(1)

    def start(self) -> None:
        node = self.node
        jobs = (
            self.beat,
            node.deadlines.sweep,
            node.countdowns.sweep,
            self.catch_up,
            node.bots.adopt_overdue,
            node.pair,
            node.check_accounts,
            node.hall.refresh,
            node.chat.lines.catch_up,
            self.clean_up,
        )
        # Each on its own, so that a slow one never makes this process look dead or a clock run
        # late, and spread over the second, so that no move waits for them all.
        for index, job in enumerate(jobs):
            node.tasks.spawn(_every_second(job, phase=index / len(jobs)))

    async def beat(self) -> None:
        try:
            await self.node.beat()
        except UnavailableError as error:
            if not self._database_away:
                logger.error("Cannot reach the database, so moves are refused: %s", error)
            self._database_away = True
        else:
            if self._database_away:
                logger.info("The database is back")
            self._database_away = False

    async def catch_up(self) -> None:
        """Find what no ring told of: a process can die between its commit and its ring."""
        await self.node.tables.catch_up()
        await self.node.visitors.record_presence()
        await self.node.rooms.catch_up()
        self.node.tables.drop_unused()

    async def clean_up(self, thorough: bool = False) -> None:
        node, run = self.node, self.node.database.run
        thorough = thorough or next(self._clean_ups) % PULSES_PER_THOROUGH_CLEAN_UP == 0
        # As of our own last beat: after an outage, everybody's heartbeat looks old for a moment.
        now = node.heartbeat.beat_at
        await node.rooms.changed(await run(presence.bury_dead_processes, now, thorough))
        await run(checkpoints.checkpoint)
        if thorough:
            node.crowds.forget_idle()
            await node.rooms.change(None, expiry.sweep)
            await run(_forget_old, now)


def _forget_old(now: int) -> None:
    sign_ins.forget_expired()
    guests.purge()
    limits.forget_old()
    lines.forget_old(now)
    queue.forget_walkouts(now)
    forget_receipts(now)


async def _every_second(job: Callable[[], Awaitable[None]], phase: float) -> None:
    loop = asyncio.get_running_loop()
    while True:
        await asyncio.sleep(1.002 - (loop.time() - phase) % 1)  # timers may round a little down
        try:
            await job()
        except UnavailableError:
            continue
        except Exception:
            logger.exception("A pulse failed")
