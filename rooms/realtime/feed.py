"""Follows a database table that only grows, such as chat."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from rooms.realtime.runtime import Runtime

Row = TypeVar("Row")

# Rows do not commit in the order of their ids or times, so each read overlaps the last.
OVERLAP_MS = 6000


class Feed(Generic[Row]):
    """Gives each new row of `model` once, as `load` reads it. Await one read before the next."""

    def __init__(self, runtime: Runtime, model: Any, load: Callable[[set[int]], list[Row]]) -> None:
        self._database, _, self._time = runtime
        self._model, self._load = model, load
        self._read_at = self._time.now()
        self._seen: set[int] = set()

    async def read_new(self) -> list[Row]:
        now = self._time.now()
        self._seen, rows = await self._database.run(self._read, self._read_at - OVERLAP_MS)
        self._read_at = now
        return rows

    def _read(self, since: int) -> tuple[set[int], list[Row]]:
        ids = set(self._model.objects.filter(at__gte=since).values_list("pk", flat=True))
        return ids, self._load(ids - self._seen) if ids - self._seen else []
