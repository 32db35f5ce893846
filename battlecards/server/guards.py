"""Limits on what daphne takes in. Left alone, it buffers everything before we see any of it."""

import asyncio
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol

from battlecards.web.request_queue import TOO_LARGE, body_limit
from rooms.realtime.connection import Close

MAX_MESSAGE_BYTES = 64 * 1024  # the consumer closes at a quarter of this, with its own code
FRAMES_AT_ONCE = 10
PAUSE_SECONDS = 0.01


class GuardedSocket(WebSocketProtocol):  # type: ignore[misc]
    flooding = False
    frames_in_a_row = 0

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)  # daphne's own limit would apply to what we send too
        if self.message_data_total_length > MAX_MESSAGE_BYTES:
            self.dropConnection(abort=True)

    def onFrameEnd(self) -> Any:
        self.frames_in_a_row += 1  # pings too, which the consumer never sees
        return super().onFrameEnd()

    def sendClose(self, code: int | None = None, reason: str | None = None) -> None:
        super().sendClose(code, reason)
        if code == Close.FLOODING:
            # Reading on, even to throw it away, is what costs. The close frame's timer ends it.
            self.flooding, self.data = True, b""
            self.transport.stopReading()

    def consumeData(self) -> None:
        self.frames_in_a_row = 0
        super().consumeData()
        if self._must_pause():
            # One packet can hold thousands of frames. Other sockets get their turn in between,
            # and what this one sends faster than it is answered waits in the kernel.
            self.transport.stopReading()
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._read_on)

    def processData(self) -> Any:
        return not (self.flooding or self._must_pause()) and super().processData()

    def _must_pause(self) -> bool:
        queue = getattr(self, "application_queue", None)  # there is none before the handshake
        return max(self.frames_in_a_row, queue.qsize() if queue else 0) >= FRAMES_AT_ONCE

    def _read_on(self) -> None:
        if self.transport.connected and not self.flooding:
            self.transport.startReading()
            self.consumeData()


class GuardedRequest(WebRequest):  # type: ignore[misc]
    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(None if length is None else min(length, 1))
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        self._check(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self.refused:
            super().requestReceived(*request_line)

    def handle_exception(self, exception: Exception) -> None:
        # daphne would try a 500 in the middle of a stream, fail, and stop reaping connections for
        # good. Cutting the connection also tells the client that its download is not whole.
        if not self._response_started:
            super().handle_exception(exception)
        elif not self.finished and self.channel:
            self.channel.transport.abortConnection()

    def _check(self, size: int) -> None:
        if self.refused:
            return
        # Twisted gives a request its method and path only after its body.
        method, target = (x.decode("latin-1") for x in (self.channel._command, self.channel._path))
        if size <= body_limit(method, target.partition("?")[0]):
            return
        self.refused = True
        self.channel.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(TOO_LARGE), TOO_LARGE)
        )
        self.channel.loseConnection()
