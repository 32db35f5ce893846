"""One process that serves: daphne and a node on one event loop."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable

from django.urls import get_resolver

from battlecards.asgi import application_for
from battlecards.server import garbage
from battlecards.server.daphne import Daphne, loop, raise_open_file_limit, reactor
from rooms.node import Node

GOODBYE_SECONDS = 5
FLUSH_SECONDS = 0.2
THREADS_SECONDS = 2


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    raise_open_file_limit()
    # The event loop gives up the GIL at every read and write. By default a busy thread, such as a
    # page being rendered, would then keep it for 5 ms each time.
    sys.setswitchinterval(0.0002)
    node = Node()
    server = Daphne(application_for(node))
    get_resolver().url_patterns  # noqa: B018 (import every view now, not during a match)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    if supervisor := multiprocessing.parent_process():
        # A worker that outlived a killed supervisor would hold the port against its successor.
        loop.add_reader(supervisor.sentinel, stop.set)

    async def serve() -> None:
        try:
            node.tasks.spawn(
                garbage.collect_when_memory_grows(node.visitors.sockets, node.right_of_way)
            )
            await node.start()
            port = server.adopt(listener, node.right_of_way)
            listener.close()
            on_ready()
            await stop.wait()
            port.stopListening()
            if supervisor:
                loop.remove_reader(supervisor.sentinel)
            await asyncio.wait([asyncio.create_task(node.stop())], timeout=GOODBYE_SECONDS)
            await asyncio.sleep(FLUSH_SECONDS)  # for the close frames to leave
        finally:
            reactor.stop()

    # daphne has no ASGI lifespan, and a task made before its reactor runs never starts.
    serving: list[asyncio.Task[None]] = []
    reactor.callLater(0, lambda: serving.append(loop.create_task(serve())))
    server.run()
    serving[0].result()
    # A request that was cut off leaves its thread waiting for the event loop, and Python would
    # wait for that thread for ever.
    last_resort = threading.Timer(THREADS_SECONDS, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()
