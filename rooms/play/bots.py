"""Plays the bots' turns."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from random import Random
from time import monotonic
from typing import TYPE_CHECKING, Any

from accounts.refusals import Refusal
from games.interface import Action, Game, Sight
from games.position import Position
from rooms.models import Clock
from rooms.play import thinking
from rooms.play.table import Table

if TYPE_CHECKING:
    from rooms.node import Node

logger = logging.getLogger(__name__)

THINKERS = 1  # per server process, of which a site runs one per core
THINK_SECONDS = 1.3  # shared by all the bots that are waiting
PATIENCE_SECONDS = 1.7  # after which a quick move is played instead
MOST_ADOPTED_PER_SWEEP = 200
_chance = Random()


def quick_move(position: Position, seat: int, level: str = "normal") -> Action:
    """A move with no search, cheap enough for the event loop."""
    return thinking.choose(position.game, _sight(position, seat), level, _chance, lambda: False)


def _sight(position: Position, seat: int) -> Sight:
    try:
        return position.sight(seat)
    except Exception as error:
        raise thinking.BotFailedError from error


class Bots:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self._pool: ProcessPoolExecutor | None = None
        self._playing: set[int] = set()  # matches
        self._searches = 0

    def wake(self, table: Table) -> None:
        """Play if a bot is on turn. The process that stored the last entry calls this."""
        if table.position.turn in table.bots and table.id not in self._playing:
            self._playing.add(table.id)
            self.node.tasks.spawn(self._play(table))

    async def adopt_overdue(self) -> None:
        """Take over the turns that a process died thinking about."""
        for match_id in await self.node.database.run(_overdue, self.node.time.now()):
            table = await self.node.tables.open(match_id)
            await table.catch_up()
            self.wake(table)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _play(self, table: Table) -> None:
        try:
            while not table.failed and (seat := table.position.turn) in table.bots:
                assert seat is not None
                await self._move(table, seat)
        finally:
            self._playing.discard(table.id)

    async def _move(self, table: Table, seat: int) -> None:
        position = table.position
        try:
            action = await self._choose(position, seat, table.bots[seat])
        except thinking.BotFailedError:
            table.fail(f"the move of the bot in seat {seat}")
            return

        def decide() -> tuple[int, Action]:
            if table.position is not position:
                raise Refusal("stale_ply")
            return seat, action

        try:
            await table.enter(decide)
        except Refusal:
            if table.position is position:  # not a lost race: the rules refused their own prompt
                table.fail(f"seat {seat}: {action}")

    async def _choose(self, position: Position, seat: int, level: str) -> Action:
        if level == "hard":
            self._searches += 1
            try:
                with suppress(TimeoutError):
                    search = self._search(position.game, _sight(position, seat))
                    return await asyncio.wait_for(search, PATIENCE_SECONDS)
            except BrokenExecutor:
                logger.warning("The bots' process died: starting another")
                self.stop()
            finally:
                self._searches -= 1
        return quick_move(position, seat, level)

    def _search(self, game: Game[Any], sight: Sight) -> asyncio.Future[Action]:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(THINKERS, context, initializer=thinking.begin)
        # A busy server's bots each think less, rather than keep anybody waiting.
        share = THINK_SECONDS * min(1, THINKERS / self._searches)
        at_latest = monotonic() + THINK_SECONDS
        answer = self._pool.submit(thinking.think, type(game), sight, share, at_latest)
        return asyncio.wrap_future(answer)


def _overdue(now: int) -> list[int]:
    due = Clock.objects.filter(bot_due__lte=now).values_list("pk", flat=True)
    return list(due[:MOST_ADOPTED_PER_SWEEP])
