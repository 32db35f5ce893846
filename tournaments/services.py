"""Adds tournaments to the live parts of a server process."""

import contextvars
from typing import Any

from rooms.realtime.periodic import PeriodicJob
from rooms.realtime.runtime import Runtime
from rooms.realtime.time import DatabaseTime
from rooms.services import Services
from tournaments import changes
from tournaments.engine.runner import Runner


class SiteServices(Services):
    def __init__(self, time: DatabaseTime) -> None:
        super().__init__(time)
        runtime = Runtime(self.database, self.tasks, time)
        self.tournaments = Runner(self.rooms, self.heartbeat, runtime)
        self.jobs.append(PeriodicJob(self.tournaments.sweep))

    async def start(self) -> None:
        await super().start()
        changes.woken.connect(self._woken)

    async def stop(self) -> None:
        changes.woken.disconnect(self._woken)
        await super().stop()
        self.tournaments.stop()

    def _woken(self, **_: Any) -> None:
        """Runs in the thread that stored the wakeup."""
        self._loop.call_soon_threadsafe(self._sweep_now, context=contextvars.Context())

    def _sweep_now(self) -> None:
        if not self.stopping:
            self.tasks.spawn(self.tournaments.sweep())
