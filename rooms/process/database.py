"""Runs queries off the event loop."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from socket import gethostname
from time import monotonic, sleep
from typing import Any, ParamSpec, TypeVar

import msgspec
from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, connection
from django.db.models import QuerySet
from django.utils import translation

from rooms.process.right_of_way import RightOfWay

P = ParamSpec("P")
T = TypeVar("T")

POLL_SECONDS = 0.001
BACKLOG = 8  # jobs, beyond which a lane stops giving way: a crowd that reconnects must get in


class UnavailableError(Exception):
    """The database did not answer. A write may or may not have been stored."""


def is_outage(error: Exception) -> bool:
    # PostgreSQL ends a transaction whose process was frozen, and Django calls that "internal".
    was_frozen = getattr(error.__cause__, "sqlstate", None) == "25P03"
    return was_frozen or isinstance(error, OperationalError | InterfaceError)


class Lane:
    """Threads of its own, so that slow work in one lane never holds up another."""

    def __init__(self, name: str, threads: int, after: RightOfWay | None = None) -> None:
        """A lane that comes after nothing carries the moves."""
        self._executor = ThreadPoolExecutor(threads, name, None if after else _poll_for_locks)
        # A lone thread is in constant use. The others borrow from the pool, which checks them.
        self._keeps_connection = threads == 1
        self._after = after
        self._jobs = 0

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        language = translation.get_language() or settings.LANGUAGE_CODE  # kept per thread
        self._jobs += 1
        try:
            return await loop.run_in_executor(
                self._executor, self._guard, language, work, args, kwargs
            )
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        await self.run(lambda: connection.close())
        self._executor.shutdown(wait=False)

    def _guard(self, language: str, work: Callable[..., T], args: Any, kwargs: Any) -> T:
        translation.activate(language)
        try:
            if self._after is None or self._jobs > BACKLOG:
                return work(*args, **kwargs)
            with connection.execute_wrapper(self._after.give):
                return work(*args, **kwargs)
        except Error as error:
            if not is_outage(error):
                raise
            raise unavailable(error) from None
        finally:
            if not self._keeps_connection:
                connection.close()


def general_lane(after: RightOfWay) -> Lane:
    # SQLite has one writer at a time, so more threads would only wait for each other.
    return Lane("database", 1 if connection.vendor == "sqlite" else 4, after)


def _poll_for_locks() -> None:
    """While another thread writes, SQLite's own pauses grow to 100 ms: too long for a move."""
    if connection.vendor != "sqlite":
        return
    options = connection.settings_dict["OPTIONS"]
    impatient = options | {"init_command": f"{options['init_command']}; PRAGMA busy_timeout=0"}
    connection.settings_dict = connection.settings_dict | {"OPTIONS": impatient}

    def poll(execute: Callable[..., Any], *query: Any) -> Any:
        give_up_at = monotonic() + options["timeout"]
        while True:
            try:
                return execute(*query)
            except OperationalError as error:
                if "is locked" not in str(error) or monotonic() > give_up_at:
                    raise
            sleep(POLL_SECONDS)

    connection.execute_wrappers.append(poll)


def unavailable(outage: Exception) -> UnavailableError:
    """Also drops the connections that it may have broken."""
    broken = getattr(connection.connection, "broken", False)
    connection.close()
    if broken and (pool := getattr(connection, "pool", None)):
        # The others died with it, and the pool would pause a second or more for each that it tried.
        pool.drain()
    return UnavailableError(str(outage).partition("\n")[0])


def fingerprint() -> str:
    """The same for all processes on one running database, and another for any copy of it."""
    if connection.vendor == "sqlite":
        return f"{gethostname()}:{connection.settings_dict['NAME']}"
    with connection.cursor() as cursor:
        cursor.execute("SELECT extract(epoch FROM pg_postmaster_start_time()), current_database()")
        return str(cursor.fetchone())


def lock(rows: QuerySet[Any]) -> list[Any]:
    """Lock rows in the order of their keys, so that two transactions never wait in a ring."""
    return list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def select(sql: str, params: Any, width: int) -> list[Any]:
    """Rows of `width` numbers and strings, in no particular order."""
    with connection.cursor() as cursor:
        if connection.vendor != "sqlite":
            cursor.execute(sql, params)
            return list(cursor.fetchall())
        # sqlite3 gives up the GIL for every row, and a busy event loop is slow to hand it back.
        columns = ", ".join(f"c{index}" for index in range(width))
        cursor.execute(
            f"WITH found({columns}) AS ({sql}) "
            f"SELECT json_group_array(json_array({columns})) FROM found",
            params,
        )
        rows: list[Any] = msgspec.json.decode(cursor.fetchone()[0])
        return rows


def known_pairs(known: Mapping[int, int]) -> tuple[str, str]:
    """A table `known(id, value)` for a FROM clause, and the one parameter that fills it."""
    each = "json_each(%s)" if connection.vendor == "sqlite" else "json_each_text(%s::json)"
    columns = "CAST(key AS bigint) AS id, CAST(value AS bigint) AS value"
    return f"(SELECT {columns} FROM {each}) known", msgspec.json.encode(known).decode()


def differences(known: Mapping[int, int], table: str, key: str, value: str) -> dict[int, Any]:
    """The stored values that differ from the cached ones; None where the row is gone.

    The database compares, so a process that is up to date reads nothing. A cached -1 means no row.
    """
    if not known:
        return {}
    pairs, parameter = known_pairs(known)
    sql = (
        f"SELECT known.id, stored.{value} FROM {pairs} "
        f"LEFT JOIN {table} stored ON stored.{key} = known.id "
        f"WHERE COALESCE(stored.{value}, -1) <> known.value"
    )
    return dict(select(sql, [parameter], 2))
