"""Adds tournaments to the live parts of a server process."""

import contextvars
from typing import Any

from rooms.realtime.periodic import PeriodicJob
from rooms.realtime.runtime import Runtime
from rooms.realtime.time import DatabaseTime
from rooms.services import Services
from tournaments import calls, changes
from tournaments.engine.runner import Runner
from tournaments.models import Tournament

__all__ = ["SiteServices", "calls"]  # importing them offers them


class SiteServices(Services):
    def __init__(self, time: DatabaseTime) -> None:
        super().__init__(time)
        runtime = Runtime(self.database, self.tasks, time)
        self.tournaments = Runner(self.rooms, self.heartbeat, runtime)
        self.jobs += [PeriodicJob(self.tournaments.sweep), PeriodicJob(self._announce_versions)]

    async def start(self) -> None:
        await super().start()
        changes.woken.connect(self._woken)

    async def stop(self) -> None:
        changes.woken.disconnect(self._woken)
        await super().stop()
        self.tournaments.stop()

    async def _announce_versions(self) -> None:
        """A round's results come in a rush, and each page reads the tournament when it is told."""
        if public_ids := list(self.open_tournaments.topics):
            for public_id, version in await self.database.run(_versions, public_ids):
                self.open_tournaments.announce(public_id, version)

    def _woken(self, **_: Any) -> None:
        """Runs in the thread that stored the wakeup."""
        self._loop.call_soon_threadsafe(self._sweep_now, context=contextvars.Context())

    def _sweep_now(self) -> None:
        if not self.stopping:
            self.tasks.spawn(self.tournaments.sweep())


def _versions(public_ids: list[str]) -> list[tuple[str, int]]:
    return list(
        Tournament.objects.filter(public_id__in=public_ids).values_list("public_id", "version")
    )
