"""daphne, on uvloop, with what the consumer needs from a socket beyond ASGI."""

import asyncio
import os
import socket
from contextlib import suppress
from typing import Any

from battlecards.server.wire import DaphneWire
from rooms.sockets.wire import WIRE

with suppress(ImportError):  # there is no uvloop on Windows
    import uvloop

    # daphne makes its event loop as it is imported.
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.server import Server, twisted_loop
from twisted.internet import reactor as _reactor
from twisted.internet.error import ConnectionLost

reactor: Any = _reactor
loop: asyncio.AbstractEventLoop = twisted_loop


def _add_writer(transport: Any, add_writer: Any = reactor.addWriter) -> None:
    # If a peer's last data and its reset arrive together, uvloop stops watching the socket and
    # Twisted never hears of it. The next write is where that shows.
    try:
        add_writer(transport)
    except RuntimeError:
        loop.call_soon(_drop, transport)


def _drop(transport: Any) -> None:
    if transport.connected:
        reactor._disconnectSelectable(transport, ConnectionLost(), False)


reactor.addWriter = _add_writer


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
