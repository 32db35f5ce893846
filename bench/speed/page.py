"""A client that acts as the page does: it pings, loses patience, comes back and sends again."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from bench.speed.timing import Timing
from bench.speed.wire import BenchmarkError, Wire, new_address

RESTARTING = (4503, 1012)
RESTART_FAILURES = 3  # everybody was sent away at once, so the page starts with a wide spread
UNANSWERED = -1


class RefusedError(BenchmarkError):
    def __init__(self, call: str, code: str) -> None:
        super().__init__(f"{call} was refused with {code}.")
        self.code = code


class Clock(msgspec.Struct, gc=False):
    timeouts: list[int]


class Match(msgspec.Struct, gc=False):
    """Only what a player needs in order to move is decoded."""

    match: str = ""
    ply: int = 0
    turn: int | None = None
    prompt: list[msgspec.Raw] = []
    clock: Clock | None = None

    @property
    def timeouts(self) -> int:
        return sum(self.clock.timeouts) if self.clock else 0


class Answer(msgspec.Struct, gc=False):
    code: str = ""
    retry_after_ms: int = 0
    match: Match | None = None


class Frame(msgspec.Struct, gc=False):
    e: str | None = None
    args: Match | None = None
    seq: int = 0
    err: int = 0
    ret: Answer = msgspec.field(default_factory=Answer)


_decode = msgspec.json.Decoder(Frame).decode


@dataclass
class Browser:
    """What all the pages of a run share."""

    timing: Timing
    failure: asyncio.Future[None]
    chance: Random
    counts: Counter[str] = field(default_factory=Counter)
    may_lose_turns: bool = False  # only where the scenario counts them


class Socket(Wire):
    def __init__(self, page: "Page") -> None:
        super().__init__(page.browser.failure, page.address)
        self.page = page

    def receive(self, message: bytes) -> None:
        self.page.receive(_decode(message))

    def lost(self, code: int | None) -> None:
        self.page.lose(code)


class Page:
    """Follows static/js/core/connection.js, as it is in a room with the usual clock."""

    def __init__(self, browser: Browser, port: int, token: str) -> None:
        self.browser, self.port, self.token = browser, port, token
        self.address = new_address()
        self.match = Match()
        self.online = False
        self.is_open = False  # whether or not it has a socket just now
        self.greeted_at = 0.0
        self._loop = asyncio.get_running_loop()
        self._socket: Socket | None = None
        self._greeting: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._calls: dict[int, asyncio.Future[Frame]] = {}
        self._news = asyncio.Event()
        self._seq = count(1)
        self._failures = 0
        self._probing = False

    def open(self) -> None:
        is_return = self.is_open and self.browser.timing.catches_up
        self._socket, self.is_open = Socket(self), True
        self._greeting = asyncio.create_task(self._greet(self._socket, is_return))
        self._after(self.browser.timing.open_patience, self.lose)

    def close(self) -> None:
        self.is_open = False
        self._drop()

    def _drop(self) -> None:
        for pending in (self._timer, self._greeting):
            if pending:
                pending.cancel()
        if self._socket:
            self._socket.close()
        self._socket, self.online = None, False
        while self._calls:
            if not (call := self._calls.popitem()[1]).done():
                call.set_result(Frame(err=UNANSWERED))

    async def until(self, happened: Callable[[], object]) -> None:
        while not happened():
            self._news.clear()
            await self._news.wait()

    async def deliver(self, name: str, args: object, already_done: tuple[str, ...] = ()) -> Answer:
        """Send a call until the server takes it. Any other refusal fails the run."""
        key = secrets.token_hex(12)
        for repeats in count():
            await self.until(lambda: self.online)
            frame = await self._send(name, args, key)
            if not frame.err or (repeats and frame.ret.code in already_done):
                break
            if frame.err == 503:
                self.browser.counts["refusals"] += 1
                await asyncio.sleep(frame.ret.retry_after_ms / 1000 + self._backoff(repeats))
            elif frame.err != UNANSWERED:
                raise RefusedError(name, frame.ret.code)
        return frame.ret

    def receive(self, frame: Frame) -> None:
        if frame.e in ("game_start", "game_event") and frame.args:
            if frame.e == "game_event" and self.online and frame.args.ply > self.match.ply + 1:
                raise BenchmarkError(f"Ply {frame.args.ply} came after {self.match.ply}.")
            self._see(frame.args)
        elif (call := self._calls.pop(frame.seq, None)) and not call.done():
            call.set_result(frame)
        if self.online:
            self._listen()

    def lose(self, code: int | None = None) -> None:
        if code and code not in RESTARTING:
            raise BenchmarkError(f"The server closed a socket with code {code}.")
        self.browser.counts["lost sockets"] += self.online
        self._drop()
        self._failures += RESTART_FAILURES if code else 0
        self._after(self._backoff(self._failures), self.open)
        self._failures += 1

    async def _check_health(self) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            if not (await reader.read()).startswith(b"HTTP/1.1 200"):
                raise ConnectionRefusedError
        finally:
            writer.close()
        self._after(self.browser.timing.open_patience, self.lose)

    async def _greet(self, socket: Socket, is_return: bool) -> None:
        with suppress(OSError):
            if is_return:
                await self._check_health()
            await socket.connect(self.port, "/ws/v1/")
            while (frame := await self._send("hello", {"token": self.token})).ret.code == "busy":
                self.browser.counts["refusals"] += 1
                self._failures += 1
                wait = frame.ret.retry_after_ms / 1000
                self._after(wait + self.browser.timing.open_patience, self.lose)
                await asyncio.sleep(wait)
            if not frame.err:
                self.online, self._failures, self.greeted_at = True, 0, perf_counter()
                self._see(frame.ret.match or self.match)
                self._listen()
                if is_return:
                    await self.deliver("status", {})
                return
        self.lose()

    def _see(self, match: Match) -> None:
        if match.match != self.match.match or match.ply >= self.match.ply:
            self.match = match
        self._news.set()

    def _send(self, name: str, args: object, key: str | None = None) -> asyncio.Future[Frame]:
        assert self._socket
        call: dict[str, Any] = {"seq": next(self._seq), "f": name, "args": args}
        answer = self._calls[call["seq"]] = self._loop.create_future()
        self._socket.send(msgspec.json.encode(call | {"idempotency_key": key} if key else call))
        if self.online and not self._probing and len(self._calls) == 1:
            self._listen()
        return answer

    def _listen(self) -> None:
        timing, self._probing = self.browser.timing, False
        self._after(timing.hurried_quiet if self._calls else timing.quiet, self._probe)

    def _probe(self) -> None:
        self._probing = True
        self.browser.counts["pings"] += 1
        self._send("ping", {})
        self._after(self.browser.timing.ping_patience, self.lose)

    def _after(self, seconds: float, action: Callable[[], object]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, action)

    def _backoff(self, failures: int) -> float:
        return self.browser.timing.backoff(failures, self.browser.chance)
