"""Follows a database table that only grows, such as chat."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from accounts import sql
from rooms.realtime.runtime import Runtime

Row = TypeVar("Row")

# Rows do not commit in the order of their ids or times, so each read overlaps the last.
OVERLAP_MS = 6000


class Feed(Generic[Row]):
    """Gives each new row of `model` once, as `load` reads it. Await one read before the next.

    A row is left out if its `audience` column has a value that `is_followed` does not know.
    """

    def __init__(
        self,
        runtime: Runtime,
        model: Any,
        audience: str,
        is_followed: Callable[[int], bool],
        load: Callable[[set[int]], list[Row]],
    ) -> None:
        self._database, _, self._time = runtime
        self._recent = f'id, "{audience}"', f"FROM {model._meta.db_table} WHERE at >= %s"
        self._is_followed, self._load = is_followed, load
        self._read_at = self._time.now()
        self._seen: set[int] = set()

    async def read_new(self) -> list[Row]:
        now = self._time.now()
        self._seen, rows = await self._database.run(self._read, self._read_at - OVERLAP_MS)
        self._read_at = now
        return rows

    def _read(self, since: int) -> tuple[set[int], list[Row]]:
        recent = dict(sql.select(*self._recent, since))
        new = recent.keys() - self._seen
        wanted = {pk for pk in new if recent[pk] is None or self._is_followed(recent[pk])}
        return set(recent), self._load(wanted) if wanted else []
