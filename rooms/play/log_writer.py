"""Turns many matches' moves into one commit."""

import asyncio

from rooms.play import log
from rooms.play.log import Draft, Logged
from rooms.process.database import Lane, UnavailableError
from rooms.process.doorbell import Doorbell
from rooms.process.heartbeat import Heartbeat

MAX_BATCH = 500


class LogWriter:
    """A batch is whatever queued up during the last commit, so a lone move waits for nothing."""

    def __init__(self, lane: Lane, heartbeat: Heartbeat, doorbell: Doorbell) -> None:
        self._lane = lane
        self._heartbeat = heartbeat
        self._doorbell = doorbell
        self._waiting: list[tuple[Draft, asyncio.Future[Logged | None]]] = []
        self._work_to_do = asyncio.Event()

    def write(self, draft: Draft) -> asyncio.Future[Logged | None]:
        """Resolves once the entry is committed, or to None if the database refused it."""
        outcome: asyncio.Future[Logged | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((draft, outcome))
        self._work_to_do.set()
        return outcome

    async def run(self) -> None:
        while True:
            await self._work_to_do.wait()
            self._work_to_do.clear()
            while self._waiting:
                await self._write_batch()

    async def _write_batch(self) -> None:
        batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
        try:
            entries = await self._lane.run(self._commit, [draft for draft, _ in batch])
        except Exception as error:
            for _, outcome in batch:
                if not outcome.done():
                    shown = UnavailableError() if isinstance(error, UnavailableError) else error
                    outcome.set_exception(shown)
            return
        self._doorbell.ring().entries.extend(entry for entry in entries if entry)
        for (_, outcome), entry in zip(batch, entries, strict=True):
            if not outcome.done():  # its socket's task may have been cancelled
                outcome.set_result(entry)

    def _commit(self, drafts: list[Draft]) -> list[Logged | None]:
        if any(draft.only_if_overdue for draft in drafts):
            # If there was an outage, this renews the deadlines before anybody is charged for it.
            self._heartbeat.beat()
        try:
            return log.append(drafts, self._heartbeat.time)
        except Exception:
            self._heartbeat.interrupted = True
            raise
