"""Turns many matches' moves into one commit."""

from django.db import connection

from rooms.play import log
from rooms.play.append import Draft
from rooms.play.log import Logged
from rooms.realtime.batcher import Batcher
from rooms.realtime.executor import is_outage, unavailable
from rooms.realtime.heartbeat import Heartbeat
from rooms.realtime.runtime import Runtime

Outcome = Logged | Exception | None


class LogWriter:
    def __init__(self, heartbeat: Heartbeat, runtime: Runtime) -> None:
        self._heartbeat = heartbeat
        self._database, tasks, self._time = runtime
        self._submit = Batcher(tasks, self._write_batch).submit

    async def write(self, draft: Draft) -> Logged | None:
        """Returns once the entry is committed, or None if the database refused it."""
        outcome = await self._submit(draft)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def void(self, match_id: int) -> None:
        await self._database.run(log.void, match_id, self._time)

    async def _write_batch(self, drafts: list[Draft]) -> list[Outcome]:
        return await self._database.write(self._commit, drafts)

    def _commit(self, drafts: list[Draft]) -> list[Outcome]:
        """Moves share a commit, and so do slow matches' moves, which store more.

        Each ending has its own, since it locks more and can fail.
        """
        heartbeat = self._heartbeat
        moves = [draft for draft in drafts if not (draft.result or draft.slow)]
        slow_moves = [draft for draft in drafts if draft.slow and not draft.result]
        # If there was an outage, a beat gives it back before anybody is charged for it, and before
        # a slow turn begins that it would then be added to.
        if any(draft.only_if_overdue for draft in drafts) or (slow_moves and heartbeat.is_stale):
            heartbeat.beat()
        commits = [moves, slow_moves, *([draft] for draft in drafts if draft.result)]
        outcomes: dict[Draft, Outcome] = {}
        for commit in filter(None, commits):
            try:
                stored = log.append(commit, self._time, heartbeat.served_until)
                heartbeat.commits += 1
                outcomes.update(zip(commit, stored, strict=True))
            except Exception as error:
                # An ending that lost a fight for a lock says nothing about the other matches.
                if is_outage(error) and (not commit[0].result or not _connected()):
                    heartbeat.interrupted = True
                    outage = unavailable(error)
                    return [outcomes.get(draft, outage) for draft in drafts]
                failure = unavailable(error) if is_outage(error) else error
                outcomes.update(dict.fromkeys(commit, failure))
        return [outcomes[draft] for draft in drafts]


def _connected() -> bool:
    return connection.connection is not None and connection.is_usable()
