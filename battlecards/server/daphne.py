"""daphne, on uvloop, with what the consumer needs from a socket beyond ASGI."""

import asyncio
import os
import socket
from contextlib import suppress
from typing import Any

from rooms.sockets.wire import WIRE, Close

with suppress(ImportError):  # there is no uvloop on Windows
    import uvloop

    # daphne makes its event loop as it is imported.
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.server import Server, twisted_loop
from twisted.internet import reactor as _reactor

reactor: Any = _reactor
loop: asyncio.AbstractEventLoop = twisted_loop

MAX_UNREAD_BYTES = 1024 * 1024


class DaphneWire:
    __slots__ = ("_protocol",)

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol

    def send(self, frame: bytes) -> None:
        protocol = self._protocol
        if protocol.state != protocol.STATE_OPEN:
            return
        # Twisted would buffer without bound for a client that never reads.
        transport = protocol.transport
        unread = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unread > MAX_UNREAD_BYTES:
            self.close(Close.FLOODING)
        else:
            protocol.sendMessage(frame)

    def close(self, code: Close) -> None:
        if self._protocol.state == self._protocol.STATE_OPEN:
            self._protocol.sendClose(code=int(code))


class Daphne(Server):  # type: ignore[misc]
    def __init__(self, application: Any) -> None:
        super().__init__(
            application,
            endpoints=[None],  # daphne insists on one; `adopt` brings the real ones
            signal_handlers=False,
            websocket_timeout=-1,
            ping_interval=10,
            ping_timeout=15,
        )
        self.endpoints: list[str] = []

    def adopt(self, listener: socket.socket) -> Any:
        """Serve a socket that is already listening, and that other processes may share."""
        listener.setblocking(False)
        return reactor.adoptStreamPort(listener.fileno(), listener.family, self.http_factory)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            scope[WIRE] = DaphneWire(protocol)
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> None:
        """daphne's own fails on a connection that has no application. The process ends anyway."""


def raise_open_file_limit() -> None:
    """Each player is a file descriptor, and the usual allowance is 1,024."""
    if os.name == "posix":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
