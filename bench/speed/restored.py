"""A site that is filled through its database: far quicker than through the protocol."""

import asyncio
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import msgspec

from bench.speed.meter import Meter
from bench.speed.ours import OurPair
from bench.speed.site import Site, for_each
from bench.speed.timing import Timing
from bench.speed.wire import BenchmarkError
from tests.support.serve import ROOT, ServeProcess

RETURNING_AT_ONCE = 128  # the server batches much of `hello`, so more at once cost less each


class Account(NamedTuple):
    username: str
    token: str


class RestoredSite(Site):
    """Its matches are written into the database, and players only connect, as after a restart."""

    def __init__(self, processes: list[ServeProcess], meter: Meter, checkout: Path = ROOT) -> None:
        super().__init__([process.port for process in processes], meter)
        self.processes = processes
        self.timing = Timing.of(checkout)
        self._checkout = checkout
        self._seated: list[Account] = []
        self.unseated: list[Account] = []

    async def store(self, matches: int, others: int = 0) -> None:
        """Have so many matches ready for `grow_to`, and so many users who are in no room."""
        matches = max(0, matches - len(self._seated) // 2)
        others = max(0, others - len(self.unseated))
        if not matches and not others:
            return
        accounts = await self._write(matches, others)
        self._seated += accounts[: 2 * matches]
        self.unseated += accounts[2 * matches :]

    async def store_spectators(self, count: int, code: str) -> list[Account]:
        return await self._write(0, count, code)

    async def grow_to(self, matches: int) -> None:
        newcomers = [OurPair(self) for _ in range(matches - len(self.pairs))]
        await self.store(len(newcomers))
        await for_each(newcomers, self._come_back, RETURNING_AT_ONCE)
        self.pairs += newcomers

    async def _write(self, *arguments: int | str) -> list[Account]:
        module = "bench.speed.live", *map(str, arguments)
        environment = self.processes[0].environment
        printed = await asyncio.to_thread(run_module, environment, *module, cwd=self._checkout)
        return [Account(*each) for each in msgspec.json.decode(printed)]

    async def _come_back(self, pair: OurPair) -> None:
        guest, host = self._seated.pop(), self._seated.pop()
        await pair.host.come_back(self.ports[0], host.token)
        await pair.guest.come_back(self.ports[-1], guest.token)


def run_module(environment: dict[str, str], *arguments: str, cwd: Path = ROOT) -> bytes:
    """Run a module on a site's data, and return what it prints."""
    environment = environment | {"DJANGO_SETTINGS_MODULE": "battlecards.settings"}
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, env=environment, cwd=cwd, capture_output=True)
    if done.returncode:
        raise BenchmarkError(f"{arguments[0]} failed:\n{done.stderr.decode()}")
    return done.stdout
