"""Plays the bots' turns."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from random import Random
from time import monotonic, thread_time
from typing import Any

from accounts.refusals import Refusal
from games.interface import Action, Game, Sight
from games.position import Position
from rooms.models import Clock
from rooms.play import bot_process
from rooms.play.cpu_share import CpuShare
from rooms.play.live_match import LiveMatch
from rooms.play.live_matches import LiveMatches
from rooms.realtime import child_process
from rooms.realtime.runtime import Runtime

logger = logging.getLogger(__name__)

THINK_SECONDS = 1.3  # shared by all the bots that are waiting
PATIENCE_SECONDS = 1.7  # after which a quick move is played instead
# No search begins later in a turn than this. The last one's wait, and then up to 200 quick
# moves, fit in the rest of ten seconds.
SEARCHING_MS = 5000
MOST_ADOPTED_PER_SWEEP = 200
NICENESS = 15  # people's moves come first
_chance = Random()


def quick_move(position: Position, seat: int, level: str = "normal") -> Action:
    """A move with no search, cheap enough for the event loop."""
    return bot_process.choose(position.game, _sight(position, seat), level, _chance, lambda: False)


def _sight(position: Position, seat: int) -> Sight:
    try:
        return position.sight(seat)
    except Exception as error:
        raise bot_process.BotFailedError from error


class Bots:
    def __init__(self, runtime: Runtime, share: CpuShare) -> None:
        self._share = share
        self._database, self._tasks, self._time = runtime
        self._pool: ProcessPoolExecutor | None = None
        self._playing: set[int] = set()  # matches
        self._searches = 0

    def wake(self, match: LiveMatch) -> None:
        """Play if a bot is on turn. The process that stored the last entry calls this."""
        if match.position.turn in match.bots and match.id not in self._playing:
            self._playing.add(match.id)
            self._tasks.spawn(self._play(match))

    async def adopt_overdue(self, matches: LiveMatches) -> None:
        """Take over the turns that a process died thinking about."""
        for match_id in await self._database.run(_overdue, self._time.now()):
            match = await matches.open(match_id)
            await match.catch_up()
            self.wake(match)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _play(self, match: LiveMatch) -> None:
        turn_began, search_until = None, 0
        try:
            while not match.failed and (seat := match.position.turn) in match.bots:
                assert seat is not None
                now = self._time.now()
                if match.position.turn_began != turn_began:
                    turn_began, search_until = match.position.turn_began, now + SEARCHING_MS
                await self._move(match, seat, may_search=now < search_until)
        finally:
            self._playing.discard(match.id)

    async def _move(self, match: LiveMatch, seat: int, may_search: bool) -> None:
        position = match.position
        try:
            action = await self._search_for(position, seat, match.bots[seat], may_search)
            began = thread_time()
            if action is None:
                action = quick_move(position, seat, match.bots[seat])
            seconds = thread_time() - began
        except bot_process.BotFailedError:
            match.fail(f"the move of the bot in seat {seat}")
            return

        def decide() -> tuple[int, Action]:
            if match.position is not position:
                raise Refusal("stale_ply")
            return seat, action

        try:
            await match.commit(decide)
        except Refusal:
            if match.position is position:  # not a lost race: the rules refused their own prompt
                match.fail(f"seat {seat}: {action}")
        if match.may_loop:
            await self._share.pause_after(seconds + match.move_seconds)

    async def _search_for(
        self, position: Position, seat: int, level: str, may_search: bool
    ) -> Action | None:
        """None if a quick move has to do."""
        if level == "hard" and may_search:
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
        return None

    def _search(self, game: Game[Any], sight: Sight) -> asyncio.Future[Action]:
        if self._pool is None:
            self._pool = child_process.executor(NICENESS)
        # A busy server's bots each think less, rather than keep anybody waiting.
        share = THINK_SECONDS / self._searches
        at_latest = monotonic() + THINK_SECONDS
        answer = self._pool.submit(bot_process.think, type(game), sight, share, at_latest)
        return asyncio.wrap_future(answer)


def _overdue(now: int) -> list[int]:
    due = Clock.objects.filter(bot_due__lte=now).values_list("pk", flat=True)
    return list(due[:MOST_ADOPTED_PER_SWEEP])
