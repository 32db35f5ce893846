"""Runs queries off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, connection
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")


class UnavailableError(Exception):
    """The database did not answer. A write may or may not have been stored."""


def is_outage(error: Exception) -> bool:
    # PostgreSQL ends a transaction whose process was frozen, and Django calls that "internal".
    was_frozen = getattr(error.__cause__, "sqlstate", None) == "25P03"
    return was_frozen or isinstance(error, OperationalError | InterfaceError)


class DatabaseExecutor:
    """Threads of its own. With `database_sync_to_async`, one slow query stalls every socket."""

    def __init__(self, name: str, threads: int) -> None:
        self._executor = ThreadPoolExecutor(threads, name)
        # A lone thread is in constant use. The others borrow from the pool, which checks them.
        self._keeps_connection = threads == 1

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        language = translation.get_language() or settings.LANGUAGE_CODE  # kept per thread
        return await asyncio.get_running_loop().run_in_executor(
            self._executor, self._guard, language, work, args, kwargs
        )

    async def close(self) -> None:
        await self.run(lambda: connection.close())
        self._executor.shutdown(wait=False)

    def _guard(self, language: str, work: Callable[..., T], args: Any, kwargs: Any) -> T:
        translation.activate(language)
        try:
            return work(*args, **kwargs)
        except Error as error:
            if not is_outage(error):
                raise
            raise unavailable(error) from None
        finally:
            if not self._keeps_connection:
                connection.close()


def unavailable(outage: Exception) -> UnavailableError:
    """Also drops the connections that it may have broken."""
    broken = getattr(connection.connection, "broken", False)
    connection.close()
    if broken and (pool := getattr(connection, "pool", None)):
        # The others died with it, and the pool would pause a second or more for each that it tried.
        pool.drain()
    return UnavailableError(str(outage).partition("\n")[0])
