"""Takes the steps that are due, on whichever process sees them first."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from time import monotonic

from accounts import sql
from rooms.lobby.live_rooms import SERVER, LiveRooms
from rooms.realtime import child_process
from rooms.realtime.batcher import shared_runs
from rooms.realtime.heartbeat import Heartbeat
from rooms.realtime.runtime import Runtime
from tournaments.engine import steps
from tournaments.engine.boards import Service
from tournaments.pairing import rounds
from tournaments.pairing.field import Field

NICENESS = 10  # after people's moves, but a whole club is waiting
IDLE_MS = 5 * 60 * 1000  # after which the child process gives its memory back
LONGEST_PAUSE_SECONDS = 0.05  # after a step, for the moves that waited for it
_DUE = """FROM (
    SELECT id FROM tournaments_tournament WHERE due_at <= %s
    UNION SELECT tournament_id FROM tournaments_wakeup
) due"""


class Runner:
    def __init__(self, rooms: LiveRooms, heartbeat: Heartbeat, runtime: Runtime) -> None:
        self._rooms, self._heartbeat = rooms, heartbeat
        self._database, self._tasks, self._time = runtime
        self._pool: ProcessPoolExecutor | None = None
        self._used_at = 0
        self.sweep = shared_runs(self._tasks, self._sweep)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _sweep(self) -> None:
        served_until = self._heartbeat.served_until
        for (pk,) in await self._database.run(sql.select, "id", _DUE, served_until):
            # In a task, which reports its own failure, so that it holds up no other tournament.
            began = monotonic()
            await asyncio.wait([self._tasks.spawn(self._advance(pk))])
            await asyncio.sleep(min(monotonic() - began, LONGEST_PAUSE_SECONDS))
        if self._used_at < self._time.now() - IDLE_MS:
            self.stop()

    async def _advance(self, pk: int, draw: steps.Draw | None = None) -> None:
        service = Service(self._heartbeat.served_until, self._heartbeat.renewed_at)
        if field := await self._rooms.change(SERVER, steps.advance, pk, service, draw):
            self._tasks.spawn(self._pair(pk, field))

    async def _pair(self, pk: int, field: Field) -> None:
        """A large Swiss takes seconds. If this fails, the round's lease runs out."""
        self._pool = pool = self._pool or child_process.executor(NICENESS)
        self._used_at = self._time.now()
        try:
            boards = await asyncio.wrap_future(pool.submit(rounds.next_round, field))
        except Exception:
            self.stop()  # the child may have died
            raise
        await self._advance(pk, steps.Draw(field, boards))
