"""daphne, on a socket that workers share, and waiting for clients that read slowly."""

import asyncio
import socket
import time
from typing import Any

from daphne.http_protocol import HTTPFactory
from daphne.server import Server
from twisted.internet import reactor as _reactor

from battlecards.server.guards import GuardedRequest, GuardedSocket
from rooms.realtime.connection import CLOSING_SECONDS

MAX_UNREAD_BYTES = 256 * 1024
STALL_SECONDS = 60.0
POLL_SECONDS = 0.05

reactor: Any = _reactor


class DirectSocket(GuardedSocket):
    """Twisted would first wait to hear that a socket is writable, which costs more than a write."""

    has_unread = True  # maybe, of the answer to an earlier request
    closeHandshakeTimeout = CLOSING_SECONDS

    def sendData(self, data: bytes, *_: Any) -> None:
        transport = self.transport
        if transport.connected and not (self.has_unread and _unread_bytes(transport)):
            sent = transport.writeSomeData(data)
            if isinstance(sent, int):  # or else an error, which Twisted's own write finds again
                data = data[sent:]
        self.has_unread = bool(data)
        if data:
            transport.write(data)

    def onClose(self, *how: Any) -> None:
        if hasattr(self, "server"):  # daphne's own fails after a handshake that was malformed
            super().onClose(*how)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        self.is_closed = None  # its result is this socket: a cycle, which would outlive the player


class UpgradingRequest(GuardedRequest):
    """daphne would keep the request that opened a WebSocket, in a cycle with its HTTP channel."""

    def requestReceived(self, *request_line: bytes) -> None:
        super().requestReceived(*request_line)
        if self.transport is None:  # daphne has handed it to the WebSocket
            self.channel.requests.remove(self)
            self.channel.transport.unregisterProducer()


class Factory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = UpgradingRequest
        return protocol


class Daphne(Server):  # type: ignore[misc]
    def __init__(self, application: Any) -> None:
        super().__init__(
            application,
            endpoints=[None],  # daphne insists on one; `adopt` brings the real ones
            signal_handlers=False,
            websocket_timeout=-1,
            ping_interval=20,
            ping_timeout=15,
        )
        self.endpoints: list[str] = []

    def adopt(self, listener: socket.socket) -> Any:
        """Serve a socket that is already listening, and that other processes may share."""
        listener.setblocking(False)
        self.ws_factory.protocol = DirectSocket
        return reactor.adoptStreamPort(listener.fileno(), listener.family, Factory(self))

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """daphne's own would buffer, without a limit, all that a client has not read."""
        await super().handle_reply(protocol, message)
        if message["type"] == "websocket.send" and protocol.has_unread:
            await _wait_for_reader(protocol.transport)
        elif message.get("more_body") and protocol.channel:
            await _wait_for_reader(protocol.channel.transport)

    def kill_all_applications(self) -> None:
        """daphne's own fails on a connection that has no application. The process ends anyway."""


async def _wait_for_reader(transport: Any) -> None:
    least, since = _unread_bytes(transport), time.monotonic()
    while transport.connected and (unread := _unread_bytes(transport)) > MAX_UNREAD_BYTES:
        if unread < least:
            least, since = unread, time.monotonic()
        elif time.monotonic() - since > STALL_SECONDS:
            transport.abortConnection()
        await asyncio.sleep(POLL_SECONDS)


def _unread_bytes(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
