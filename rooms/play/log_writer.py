"""Turns many matches' moves into one commit."""

from typing import TYPE_CHECKING

from rooms.play import log
from rooms.play.log import Draft, Logged
from rooms.process.batcher import Batcher

if TYPE_CHECKING:
    from rooms.node import Node


class LogWriter:
    def __init__(self, node: "Node") -> None:
        self.node = node
        # Resolves once the entry is committed, or to None if the database refused it.
        self.write = Batcher(node.tasks, self._write_batch).submit

    async def _write_batch(self, drafts: list[Draft]) -> list[Logged | None]:
        with self.node.right_of_way.taken():
            entries = await self.node.log_lane.run(self._commit, drafts)
        self.node.doorbell.ring().entries.extend(entry for entry in entries if entry)
        return entries

    def _commit(self, drafts: list[Draft]) -> list[Logged | None]:
        heartbeat = self.node.heartbeat
        if any(draft.only_if_overdue for draft in drafts):
            # If there was an outage, this renews the deadlines before anybody is charged for it.
            heartbeat.beat()
        try:
            return log.append(drafts, self.node.time, heartbeat.beat_at)
        except Exception:
            heartbeat.interrupted = True
            raise
