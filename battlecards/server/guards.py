"""Limits on what daphne takes in. Left alone, it buffers everything before we see any of it."""

from typing import Any

import msgspec
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from rooms.sockets.wire import Close

MAX_QUEUED_CALLS = 300


class GuardedSocket(WebSocketProtocol):  # type: ignore[misc]
    flooding = False

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if settings.RATE_LIMITS and self.application_queue.qsize() > MAX_QUEUED_CALLS:
            self.sendClose(code=int(Close.FLOODING))
            self.flooding = True

    def processData(self) -> Any:
        if self.flooding:
            # Reading on, even to throw it away, is what costs. The close frame's timer ends it.
            self.data = b""
            self.transport.stopReading()
            return False
        return super().processData()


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

    def _check(self, size: int) -> None:
        # A body that is only somewhat too large is read, so that its sender gets to hear why.
        if size <= 16 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE or self.refused:
            return
        self.refused = True
        body = msgspec.json.encode({"code": "too_large", "message": "That body is too large."})
        self.channel.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )
        self.channel.loseConnection()


class GuardedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = GuardedRequest
        return protocol
