"""Whether this process can store moves. If it cannot, its players are sent to find one that can."""

import logging

from rooms.realtime.connection import Close
from rooms.realtime.connections import Connections
from rooms.realtime.heartbeat import FRESH_MS, Heartbeat

logger = logging.getLogger(__name__)

CUT_OFF_CHECKS = FRESH_MS // 1000  # when the other processes give this one up
# Its players have nowhere else to go, so it first outlasts the longest wait for a lock.
CUT_OFF_CHECKS_ALONE = 6


class Health:
    def __init__(self, heartbeat: Heartbeat, connections: Connections) -> None:
        self._heartbeat, self._connections = heartbeat, connections
        self._commits = self._idle_checks = 0

    @property
    def is_cut_off(self) -> bool:
        return self._idle_for(CUT_OFF_CHECKS_ALONE if self._heartbeat.alone else CUT_OFF_CHECKS)

    @property
    def can_store_moves(self) -> bool:
        return not (self._heartbeat.interrupted or self._idle_for(CUT_OFF_CHECKS))

    async def check(self) -> None:
        """Once a second. It counts checks, so a process that was frozen is not taken as cut off.

        It waits for no query, since a database that is cut off may answer with nothing at all.
        """
        commits, self._commits = self._commits, self._heartbeat.commits
        self._idle_checks = self._idle_checks + 1 if commits == self._commits else 0
        if self.is_cut_off and (
            still_open := [c for c in self._connections.all if not c.close_code]
        ):
            logger.error("Nothing could be stored for %d s: closing all sockets", self._idle_checks)
            for connection in still_open:
                connection.close(Close.RESTARTING)

    def _idle_for(self, checks: int) -> bool:
        return self._idle_checks >= checks and self._commits == self._heartbeat.commits
