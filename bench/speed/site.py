"""What a load needs of a server, ours or the peer's."""

import asyncio
import gc
import http.client
import json
import random
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

import uvloop

from bench.speed.meter import Meter
from bench.speed.wire import BenchmarkError, Wire

T = TypeVar("T")
AT_ONCE = 16
STALL_SECONDS = 60


class Pair:
    """Two players on a socket each, who play one match after another."""

    def __init__(self, site: "Site") -> None:
        self.site = site
        self.ply = 0
        self.over = False
        # Called once a move has been answered, and both players have seen it.
        self.on_moved: Callable[[Pair], None] = lambda pair: None

    async def start(self) -> None:
        """Sign in, connect, and begin the first match."""
        raise NotImplementedError

    def move(self) -> None:
        raise NotImplementedError

    async def rematch(self) -> None:
        """End this match if it is still on, and begin the next."""
        raise NotImplementedError

    async def leave(self) -> None:
        raise NotImplementedError


class Site:
    """A running server, and the pairs who play on it."""

    pair_class: type[Pair]
    failure: asyncio.Future[None]
    warm_up_factor = 1

    def __init__(self, ports: list[int], meter: Meter) -> None:
        self.ports = ports
        self.meter = meter
        self.pairs: list[Pair] = []
        self.wires: set[Wire] = set()
        self.chance = random.Random(0)
        self.frames = self.frame_bytes = self.view_bytes = 0  # of the frames that announce a move

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Do the work, but stop at the first refusal or lost socket."""

        async def guarded() -> T:
            self.failure = asyncio.get_running_loop().create_future()
            task = asyncio.create_task(work)
            try:
                either: list[asyncio.Future[Any]] = [task, self.failure]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if self.failure.done():
                    self.failure.result()
                return task.result()
            finally:
                task.cancel()
                self.failure.cancel()
                self.pairs.clear()
                while self.wires:
                    self.wires.pop().close()

        gc.disable()  # the generator's own pauses would count as the server's latency
        try:
            return uvloop.run(guarded())
        finally:
            gc.enable()

    async def grow_to(self, matches: int) -> None:
        newcomers = [self.pair_class(self) for _ in range(matches - len(self.pairs))]
        await for_each(newcomers, lambda pair: pair.start())
        self.pairs += newcomers

    async def rematch(self) -> None:
        await for_each(self.pairs, lambda pair: pair.rematch())

    async def empty(self) -> None:
        await for_each(self.pairs, lambda pair: pair.leave())
        self.pairs.clear()

    async def settle(self) -> None:
        """Wait for any work that the server still owes for moves that it has announced."""

    def count_frame(self, frame_bytes: int, view_bytes: int) -> None:
        self.frames += 1
        self.frame_bytes += frame_bytes
        self.view_bytes += view_bytes


async def for_each(pairs: Iterable[Pair], step: Callable[[Pair], Awaitable[None]]) -> None:
    waiting = iter(pairs)

    async def work() -> None:
        for pair in waiting:
            await in_time(step(pair))

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


async def in_time(work: Awaitable[T], seconds: float = 0) -> T:
    """Await work that should take about so long."""
    try:
        return await asyncio.wait_for(work, seconds + STALL_SECONDS)
    except TimeoutError:
        raise BenchmarkError(f"The server is {STALL_SECONDS} s late with an answer.") from None


async def post(port: int, path: str, body: dict[str, Any]) -> Any:
    def request() -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=STALL_SECONDS)
        try:
            connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            response = connection.getresponse()
            if response.status not in (200, 201):
                raise BenchmarkError(f"{path} gave {response.status}: {response.read()!r}")
            return json.load(response)
        finally:
            connection.close()

    return await asyncio.to_thread(request)
