"""One WebSocket, as the rest of the server sees it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import IntEnum

MAX_UNSENT_LENGTH = 1024 * 1024
INTERNAL_ERROR = 1011
CLOSING_SECONDS = 2  # for a client to answer a close frame
WRITERS_AT_ONCE = 50


class Close(IntEnum):
    SIGN_IN_ENDED = 4401
    BANNED = 4403
    MEMBERS_ONLY = 4406
    NO_HELLO = 4408
    FRAME_TOO_LARGE = 4413
    FLOODING = 4429
    RESTARTING = 4503


class Connection:
    """Queues frames for ASGI's `send`, so that nobody who sends one has to await.

    A change and the frames that announce it are then one step, so frames arrive in the order of
    the changes, and a slow reader holds up nobody else.
    """

    def __init__(self, address: str, send: Callable[[dict[str, object]], Awaitable[None]]) -> None:
        self.address = address
        self.visitor_id = 0  # until `hello`
        self.sign_in_id = 0
        self.registered = False  # its user is known to be no guest
        self.listening = False  # events are dropped until `hello` has said where things stand
        self.close_code: int | None = None
        self._send = send
        self._unsent: deque[str] = deque()
        self._unsent_length = 0
        self._writer: asyncio.Task[None] | None = None

    def send(self, event: str, crowd: "Crowd | None" = None) -> None:
        if self.listening:
            self.write(event, crowd)

    def write(self, frame: str, crowd: "Crowd | None" = None) -> None:
        if self.close_code:
            return
        self._unsent.append(frame)
        self._unsent_length += len(frame)
        if self._unsent_length > MAX_UNSENT_LENGTH:
            self._unsent.clear()
            if self._writer:  # it is waiting for a client that does not read
                self._writer.cancel()
                self._writer = None
            self.close(Close.FLOODING)
        elif crowd:
            crowd.waiting.append(self)
        else:
            self._start_writing()

    def flush(self) -> None:
        if self._unsent:
            self._start_writing()

    def close(self, code: Close) -> None:
        """What is queued is sent first."""
        if not self.close_code:
            self.close_code, self.listening = int(code), False
            self._start_writing()

    def _start_writing(self) -> None:
        self._writer = self._writer or asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._unsent:
                frame = self._unsent.popleft()
                self._unsent_length -= len(frame)
                await self._send({"type": "websocket.send", "text": frame})
        except Exception:  # each ASGI server has its own for a client that has gone
            self.close_code = self.close_code or INTERNAL_ERROR
        if self.close_code:
            with suppress(Exception):
                await self._send({"type": "websocket.close", "code": self.close_code})
        self._writer = None


class Crowd:
    """Connections with a frame queued. A few write in each pass of the loop, between moves."""

    def __init__(self) -> None:
        self.waiting: list[Connection] = []
        asyncio.get_running_loop().call_soon(self._flush_some)

    def _flush_some(self) -> None:
        for connection in self.waiting[:WRITERS_AT_ONCE]:
            connection.flush()
        del self.waiting[:WRITERS_AT_ONCE]
        if self.waiting:
            asyncio.get_running_loop().call_soon(self._flush_some)
