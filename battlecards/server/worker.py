"""One process that serves."""

import asyncio
import multiprocessing
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

from daphne.server import twisted_loop as loop
from twisted.logger import STDLibLogObserver, globalLogPublisher

from battlecards.asgi import application
from battlecards.server.daphne import Daphne, reactor
from battlecards.server.garbage import collect_when_memory_grows


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    _raise_open_file_limit()
    # daphne would discard Twisted's log.
    globalLogPublisher.addObserver(STDLibLogObserver())  # type: ignore[arg-type]
    application.database_checked = True
    server = Daphne(application)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    if supervisor := multiprocessing.parent_process():
        # A worker that outlived a killed supervisor would hold the port against its successor.
        loop.add_reader(supervisor.sentinel, stop.set)

    async def serve() -> None:
        try:
            services = await application.start()
            services.tasks.spawn(collect_when_memory_grows(services.connections.all))
            port = server.adopt(listener)
            listener.close()
            on_ready()
            await stop.wait()
            port.stopListening()
            if supervisor:
                loop.remove_reader(supervisor.sentinel)
        finally:
            reactor.stop()

    serving: list[asyncio.Task[None]] = []
    reactor.callLater(0, lambda: serving.append(loop.create_task(serve())))
    server.run()
    serving[0].result()


def _raise_open_file_limit() -> None:
    """Each player is a file descriptor, and the usual allowance is 1,024."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
