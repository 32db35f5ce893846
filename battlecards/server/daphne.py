"""daphne, on uvloop, with what the consumer needs from a socket beyond ASGI."""

import asyncio
import os
import socket
from contextlib import suppress
from typing import Any

from battlecards.server.wire import DaphneWire, unread_bytes
from rooms.process.right_of_way import RightOfWay
from rooms.sockets.wire import WIRE

with suppress(ImportError):  # there is no uvloop on Windows
    import uvloop

    # daphne makes its event loop as it is imported.
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop
from twisted.internet import reactor as _reactor
from twisted.internet.error import ConnectionLost

from battlecards.server.guards import GuardedFactory, GuardedSocket

MAX_UNREAD_BYTES = 256 * 1024  # of an HTTP answer
MAX_MESSAGE_BYTES = 64 * 1024  # the consumer closes at a quarter of this, with its own code
STALL_SECONDS = 60.0
POLL_SECONDS = 0.05
CHECKED_AT_ONCE = 100
ACCEPT_PAUSE_SECONDS = 0.005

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


def _handle_exception(
    request: Any, error: Exception, answer_500: Any = WebRequest.handle_exception
) -> None:
    # daphne would try a 500 in the middle of a stream, fail, and stop reaping connections for
    # good. Cutting the connection also tells the client that its download is not whole.
    if not request._response_started:
        answer_500(request, error)
    elif not request.finished and request.channel:
        request.channel.transport.abortConnection()


async def _wait_for_reader(transport: Any) -> None:
    least, since = unread_bytes(transport), loop.time()
    while transport.connected and (unread := unread_bytes(transport)) > MAX_UNREAD_BYTES:
        if unread < least:
            least, since = unread, loop.time()
        elif loop.time() - since > STALL_SECONDS:
            transport.abortConnection()
        await asyncio.sleep(POLL_SECONDS)


reactor.addWriter = _add_writer
WebRequest.handle_exception = _handle_exception


class Daphne(Server):  # type: ignore[misc]
    def __init__(self, application: Any) -> None:
        super().__init__(
            application,
            endpoints=[None],  # daphne insists on one; `adopt` brings the real ones
            signal_handlers=False,
            websocket_timeout=-1,
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            ping_interval=20,
            ping_timeout=15,
        )
        self.endpoints: list[str] = []
        self.connections: dict[Any, dict[str, Any]]

    def adopt(self, listener: socket.socket, after: RightOfWay) -> Any:
        """Serve a socket that is already listening, and that other processes may share."""
        listener.setblocking(False)
        self.ws_factory.protocol = GuardedSocket
        port = reactor.adoptStreamPort(listener.fileno(), listener.family, GuardedFactory(self))
        accept_all = port.doRead

        def accept_one() -> Any:
            # A hundred at once would hold up every move, and would all go to one worker.
            port.numberAccepts = 1
            if after.busy:
                port.stopReading()
                loop.call_later(ACCEPT_PAUSE_SECONDS, accept_again)
            return accept_all()

        def accept_again() -> None:
            if port.connected and not port.disconnecting:
                port.startReading()

        port.doRead = accept_one
        return port

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            scope[WIRE] = DaphneWire(protocol)
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """daphne's own would buffer all that a slow reader has not taken."""
        await super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.channel:
            await _wait_for_reader(protocol.channel.transport)

    def application_checker(self) -> None:
        """Left to `timeout_checker`."""

    def timeout_checker(self, waiting: list[Any] | None = None) -> None:
        """daphne's two checkers, a few connections at a time: 10,000 at once stall every move."""
        waiting = waiting or list(self.connections)
        some = {p: self.connections[p] for p in waiting[-CHECKED_AT_ONCE:] if p in self.connections}
        del waiting[-CHECKED_AT_ONCE:]
        reactor.callLater(POLL_SECONDS if waiting else 1, self.timeout_checker, waiting)
        for protocol in some:
            protocol.check_timeouts()
        everybody, self.connections = self.connections, dict(some)
        try:
            super().application_checker()
        finally:
            for protocol in some.keys() - self.connections.keys():
                del everybody[protocol]
            self.connections = everybody

    def kill_all_applications(self) -> None:
        """daphne's own fails on a connection that has no application. The process ends anyway."""


def raise_open_file_limit() -> None:
    """Each player is a file descriptor, and the usual allowance is 1,024."""
    if os.name == "posix":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
