"""Starts and stops a process's clocks, bots and periodic jobs together with its ASGI server."""

import asyncio
import contextvars
import logging
import os
import signal
import threading
from typing import Any

from django.core.management import CommandError
from django.db import connection
from django.urls import get_resolver
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from battlecards.storage import schema
from decks import sets
from rooms.realtime.connection import CLOSING_SECONDS
from rooms.realtime.time import DatabaseTime
from rooms.services import Services
from tournaments.services import SiteServices

logger = logging.getLogger(__name__)

MIGRATION_POLL_SECONDS = 1
STOP_SECONDS = 5
FLUSH_SECONDS = 0.2
THREADS_SECONDS = 2


class Lifespan:
    """ASGI middleware. It gives each connection the running `Services`, as `scope["services"]`."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.database_checked = False
        self._starting: asyncio.Task[Services] | None = None
        self._stopping: asyncio.Task[None] | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await receive()
            self.start()  # not awaited, or uvicorn could not be stopped while this waits
            for number in (signal.SIGTERM, signal.SIGINT):
                self._stop_at(number)
            await send({"type": "lifespan.startup.complete"})
            await receive()
            await self.stop()
            await send({"type": "lifespan.shutdown.complete"})
        else:
            services = await asyncio.shield(self.start())
            await self.application(scope | {"services": services}, receive, send)

    def follow_daphne(self) -> None:
        """daphne sends no lifespan messages, but Twisted, on which it runs, has such events."""
        on: Any = reactor.addSystemEventTrigger
        on("after", "startup", reactor.callLater, 0, self.start)
        on("before", "shutdown", lambda: Deferred.fromFuture(self.stop()))
        # A request that was cut off leaves its thread waiting for the event loop, and Python would
        # wait for that thread for ever.
        last_resort = threading.Timer(THREADS_SECONDS, os._exit, [0])
        last_resort.daemon = True
        on("after", "shutdown", last_resort.start)

    def _stop_at(self, number: signal.Signals) -> None:
        """uvicorn lets nobody in while it waits for slow requests, so clocks must stop before."""
        loop, servers_own = asyncio.get_running_loop(), signal.getsignal(number)
        if callable(servers_own) and threading.current_thread() is threading.main_thread():
            signal.signal(
                number, lambda *args: (loop.call_soon_threadsafe(self.stop), servers_own(*args))
            )

    def start(self) -> asyncio.Task[Services]:
        # In a new context, or the jobs would inherit the language of whoever connected first.
        self._starting = self._starting or asyncio.create_task(
            self._start(), context=contextvars.Context()
        )
        return self._starting

    def stop(self) -> asyncio.Task[None]:
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        return self._stopping

    async def _stop(self) -> None:
        starting = self._starting
        if starting and not starting.cancel():
            services = starting.result()
            await asyncio.wait([asyncio.create_task(services.stop())], timeout=STOP_SECONDS)
            # A client that writes to a process which has gone loses the close code.
            for _ in range(round(CLOSING_SECONDS / FLUSH_SECONDS)):
                await asyncio.sleep(FLUSH_SECONDS)
                if not services.connections.all:
                    break

    async def _start(self) -> Services:
        try:
            if not self.database_checked:
                await _check_database()
            get_resolver().url_patterns  # noqa: B018 (import every view now, not during a match)
            await asyncio.to_thread(_update_core_set)
            services = SiteServices(DatabaseTime())
            await services.start()
        except Exception as error:
            # No server has a way to be told, and each would go on taking connections.
            logger.critical("%s", error, exc_info=not isinstance(error, CommandError))
            os._exit(1)
        return services


def _update_core_set() -> None:
    try:
        sets.update_core()
    finally:
        connection.close()


async def _check_database() -> None:
    if not await asyncio.to_thread(schema.check):
        logger.warning("Waiting for the database to be migrated: run `python manage.py migrate`")
        while not await asyncio.to_thread(schema.check):  # noqa: ASYNC110 (another process does it)
            await asyncio.sleep(MIGRATION_POLL_SECONDS)
    logger.info("Battlecards is starting")
