"""Turns many matches' moves into one commit."""

from typing import TYPE_CHECKING

from django.db import connection

from rooms.play import log
from rooms.play.log import Draft, Logged
from rooms.process.batcher import Batcher
from rooms.process.database import is_outage, unavailable

if TYPE_CHECKING:
    from rooms.node import Node


Outcome = Logged | Exception | None


class LogWriter:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self._submit = Batcher(node.tasks, self._write_batch).submit

    async def write(self, draft: Draft) -> Logged | None:
        """Returns once the entry is committed, or None if the database refused it."""
        outcome = await self._submit(draft)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _write_batch(self, drafts: list[Draft]) -> list[Outcome]:
        with self.node.right_of_way.taken():
            outcomes = await self.node.log_lane.run(self._commit, drafts)
        self.node.doorbell.ring().entries.extend(o for o in outcomes if isinstance(o, Logged))
        return outcomes

    def _commit(self, drafts: list[Draft]) -> list[Outcome]:
        """Moves share one commit. Each ending has its own, since it locks more and can fail."""
        heartbeat = self.node.heartbeat
        if any(draft.only_if_overdue for draft in drafts):
            # If there was an outage, this renews the deadlines before anybody is charged for it.
            heartbeat.beat()
        moves = [draft for draft in drafts if not draft.result]
        commits = [moves, *([draft] for draft in drafts if draft.result)]
        outcomes: dict[Draft, Outcome] = {}
        for commit in filter(None, commits):
            try:
                stored = log.append(commit, self.node.time, heartbeat.beat_at)
                outcomes.update(zip(commit, stored, strict=True))
            except Exception as error:
                # An ending that lost a fight for a lock says nothing about the other matches.
                if is_outage(error) and (commit is moves or not _connected()):
                    heartbeat.interrupted = True
                    outage = unavailable(error)
                    return [outcomes.get(draft, outage) for draft in drafts]
                failure = unavailable(error) if is_outage(error) else error
                outcomes.update(dict.fromkeys(commit, failure))
        return [outcomes[draft] for draft in drafts]


def _connected() -> bool:
    return connection.connection is not None and connection.is_usable()
