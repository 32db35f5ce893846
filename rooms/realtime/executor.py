"""Runs queries off the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from time import monotonic
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, connection
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")
TRUSTED_SECONDS = 0.2  # a database cannot restart in less


class UnavailableError(Exception):
    """The database did not answer. A write may or may not have been stored."""


def is_outage(error: Exception) -> bool:
    # PostgreSQL ends a transaction whose process was frozen, and Django calls that "internal".
    was_frozen = getattr(error.__cause__, "sqlstate", None) == "25P03"
    return was_frozen or isinstance(error, OperationalError | InterfaceError)


class DatabaseExecutor:
    """Threads of its own. With `database_sync_to_async`, one slow query stalls every socket."""

    def __init__(self, name: str, threads: int, write_lock: AbstractContextManager[Any]) -> None:
        self._write_lock = write_lock
        self._executor = ThreadPoolExecutor(threads, name)
        self._threads = threads
        self._thread = threading.local()

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        language = translation.get_language() or settings.LANGUAGE_CODE  # kept per thread
        return await asyncio.get_running_loop().run_in_executor(
            self._executor, self._guard, language, work, args, kwargs
        )

    async def write(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run`, for frequent work that writes."""

        def in_turn() -> T:
            with self._write_lock:
                return work(*args, **kwargs)

        return await self.run(in_turn)

    async def close(self) -> None:
        each_thread = threading.Barrier(self._threads)

        def close_connection() -> None:
            connection.close()
            each_thread.wait()

        await asyncio.gather(*(self.run(close_connection) for _ in range(self._threads)))
        self._executor.shutdown(wait=False)

    def _guard(self, language: str, work: Callable[..., T], args: Any, kwargs: Any) -> T:
        translation.activate(language)
        # A lone thread is in constant use, so it meets any outage itself.
        if self._threads > 1 and monotonic() > getattr(self._thread, "trusts_until", 0):
            connection.close()  # back to the pool, which checks each connection that it lends
        try:
            return work(*args, **kwargs)
        except Error as error:
            if not is_outage(error):
                raise
            raise unavailable(error) from None
        finally:
            self._thread.trusts_until = monotonic() + TRUSTED_SECONDS


def unavailable(outage: Exception) -> UnavailableError:
    """Also drops the connections that it may have broken."""
    broken = getattr(connection.connection, "broken", False)
    connection.close()
    if broken and (pool := getattr(connection, "pool", None)):
        # The others died with it, and the pool would pause a second or more for each that it tried.
        pool.drain()
    return UnavailableError(str(outage).partition("\n")[0])
