"""Follows a table that only grows, such as chat."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rooms.process.batcher import shared_runs

if TYPE_CHECKING:
    from rooms.node import Node

Row = TypeVar("Row")

# Rows do not commit in the order of their ids or times, so each read overlaps the last.
OVERLAP_MS = 6000


class Feed(Generic[Row]):
    """Gives each new row of `model`, as `load` reads it, to `deliver` once."""

    def __init__(
        self,
        node: "Node",
        model: Any,
        load: Callable[[set[int]], list[Row]],
        deliver: Callable[[Row], None],
    ) -> None:
        self.node = node
        self._model, self._load, self._deliver = model, load, deliver
        self._read_at = node.time.now()
        self._seen: set[int] = set()
        self.catch_up = shared_runs(node.tasks, self._catch_up)

    async def _catch_up(self) -> None:
        now = self.node.time.now()
        self._seen, rows = await self.node.database.run(self._read, self._read_at - OVERLAP_MS)
        self._read_at = now
        for row in rows:
            self._deliver(row)

    def _read(self, since: int) -> tuple[set[int], list[Row]]:
        ids = set(self._model.objects.filter(at__gte=since).values_list("pk", flat=True))
        return ids, self._load(ids - self._seen) if ids - self._seen else []
