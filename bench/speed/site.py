"""What a load needs of a server, ours or the peer's."""

import asyncio
import gc
import json
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import uvloop

from bench.speed.meter import Meter
from bench.speed.wire import BenchmarkError, Wire, new_address

T = TypeVar("T")
AT_ONCE = 32
STALL_SECONDS = 60


class Pair:
    """Two players on a socket each, who play one match after another."""

    def __init__(self, site: "Site") -> None:
        self.site = site
        self.ply = 0
        self.over = False
        # Called once a move has been answered, and both players have seen it.
        self.on_moved: Callable[[Pair], None] = lambda pair: None

    def move(self) -> None:
        raise NotImplementedError

    async def rematch(self) -> None:
        """End this match if it is still on, and begin the next."""
        raise NotImplementedError


class Site:
    """A running server, and the pairs who play on it."""

    failure: asyncio.Future[None]

    def __init__(self, ports: list[int], meter: Meter) -> None:
        self.ports = ports
        self.meter = meter
        self.pairs: list[Pair] = []
        self.wires: set[Wire] = set()
        self.chance = random.Random(0)
        # When calls were refused as `busy`. If it is None, such a refusal fails the run.
        self.told_to_wait: list[float] | None = None

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        return run_loop(self.guarded(work))

    async def guarded(self, work: Coroutine[Any, Any, T]) -> T:
        """Do the work, but stop at the first refusal or lost socket."""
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

    async def rematch(self) -> None:
        await for_each(self.pairs, lambda pair: pair.rematch())

    async def settle(self) -> None:
        """Wait for any work that the server still owes for moves that it has announced."""


def run_loop(work: Coroutine[Any, Any, T]) -> T:
    gc.disable()  # the generator's own pauses would count as the server's latency
    try:
        return uvloop.run(work)
    finally:
        gc.enable()


@asynccontextmanager
async def meanwhile(*works: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run these beside the block, and end them with it. One that has failed fails the block."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        yield
    finally:
        for ended in [task for task in tasks if not task.cancel()]:
            ended.result()


async def for_each(
    items: Iterable[T], step: Callable[[T], Awaitable[None]], at_once: int = AT_ONCE
) -> None:
    waiting = iter(items)

    async def work() -> None:
        for item in waiting:
            await in_time(step(item))

    await asyncio.gather(*(work() for _ in range(at_once)))


async def in_time(work: Awaitable[T], seconds: float = 0) -> T:
    """Await work that should take about so long."""
    try:
        return await asyncio.wait_for(work, seconds + STALL_SECONDS)
    except TimeoutError:
        raise BenchmarkError(f"The server is {STALL_SECONDS} s late with an answer.") from None


async def request(
    port: int, method: str, path: str, content: str = "", token: str | None = None
) -> tuple[int, bytes]:
    """The answer's status and body. The status is 0 if there was no answer."""
    signed_in = f"Authorization: Bearer {token}\r\n" if token else ""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        # HTTP/1.0, so that the answer is not cut into chunks.
        writer.write(
            f"{method} {path} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n{signed_in}"
            f"Content-Type: application/json\r\nX-Forwarded-For: {new_address()}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head, _, answer = (await in_time(reader.read())).partition(b"\r\n\r\n")
    finally:
        writer.close()
    return int(head.split()[1]) if head else 0, answer


async def post(
    port: int,
    path: str,
    body: dict[str, Any],
    expected: int | None = None,
    token: str | None = None,
) -> Any:
    """The answer must have the expected status, or else 200 or 201."""
    status, answer = await request(port, "POST", path, json.dumps(body), token)
    if status not in ([expected] if expected else [200, 201]):
        raise BenchmarkError(f"{path} gave {status}: {answer!r}")
    return json.loads(answer)
