"""The matches that this process holds."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby

from games import catalog
from matches.models import Match
from matches.options import is_retry
from rooms.play import log
from rooms.play.live_match import LiveMatch, deal
from rooms.play.log import Logged
from rooms.play.log_reader import LogReader
from rooms.play.log_writer import LogWriter
from rooms.realtime.bus import Bus, Subject
from rooms.realtime.executor import UnavailableError
from rooms.realtime.queries import differences
from rooms.realtime.runtime import Runtime


class LiveMatches:
    def __init__(
        self,
        writer: LogWriter,
        bus: Bus,
        runtime: Runtime,
        after_commit: Callable[[LiveMatch], None],
    ) -> None:
        """`after_commit` is told of each entry that this process stores."""
        self._database, self._tasks, _ = self._runtime = runtime
        self._reader, self._writer = LogReader(runtime), writer
        self.after_commit = after_commit
        self.held: dict[int, LiveMatch] = {}
        self._kept: list[LiveMatch] = []
        self._renewed_at = 0
        self._channels = Subject(bus, "match", list[Logged], self._receive)

    async def open(self, pk: int) -> LiveMatch:
        """It may be behind its log: call `catch_up` on it."""
        if pk not in self.held:
            row, players, clock = await self._reader.match(pk)
            known = (row.game, row.rules_version) in catalog.versions()
            if not known and row.status == Match.Status.LIVE:
                # A process that was started with another plug-in is playing it.
                raise UnavailableError(f"This process lacks the rules of {row.game}.")
            dealt = None
            if is_retry(row.options):  # its deal replays a log
                with suppress(Exception):  # the match meets the fault itself, and is voided
                    dealt = await asyncio.to_thread(deal, row)
            if pk not in self.held:
                parts = self._reader, self._writer, self._runtime, self._committed
                self.hold(match := LiveMatch(row, players, *parts, dealt))
                # A retry's log may have grown while it was being dealt.
                if clock and clock.ply == 0 and not (clock.slow or dealt):
                    match.deadline, match.read_at_start = clock.deadline, True
        return self.held[pk]

    def hold(self, match: LiveMatch) -> None:
        if match.id not in self.held:
            self._channels.follow(match.id)
        self.held[match.id] = match

    @contextmanager
    def keeping(self, match: LiveMatch) -> Iterator[None]:
        """So that a match that was just opened is not dropped before it has a subscriber."""
        self._kept.append(match)
        try:
            yield
        finally:
            self._kept.remove(match)

    def _committed(self, match: LiveMatch, entry: Logged) -> None:
        self._channels.publish(match.id, entry)
        self.after_commit(match)

    def _receive(self, pk: int, entries: list[Logged]) -> None:
        """Follow entries that another process committed."""
        if match := self.held.get(pk):
            self._tasks.spawn(match.receive(entries))

    async def catch_up(self, renewed_at: int) -> None:
        """Follow what the bus did not tell of, and deadlines that were renewed after an outage."""
        run = self._database.run
        stored = await run(differences, self._plies(), "rooms_clock", "match_id", "ply")
        behind = {
            pk: match.position.ply
            for pk, ply in stored.items()
            if (match := self.held.get(pk)) and (ply is None or ply > match.position.ply)
        }
        if behind:
            for pk, entries in groupby(await run(log.read_after, behind), lambda e: e.match_id):
                self._receive(pk, list(entries))
        if self._renewed_at != renewed_at:
            plies = self._plies()
            for pk, deadline in (await run(log.read_deadlines, plies)).items():
                if (match := self.held.get(pk)) and match.position.ply == plies[pk]:
                    match.renew(deadline)
            self._renewed_at = renewed_at
        await self._follow_annulments()

    async def _follow_annulments(self) -> None:
        """Of slow matches. The others hear of theirs from their rooms."""
        ended = {
            pk: match
            for pk, match in self.held.items()
            if match.options.slow and not (match.live or match.annulled)
        }
        if ended:
            annulled = Match.objects.filter(pk__in=ended, annulled_at__isnull=False)
            for pk in await self._database.run(lambda: list(annulled.values_list("pk", flat=True))):
                await ended[pk].annul()

    def drop_unused(self) -> None:
        for pk, match in list(self.held.items()):
            is_followed = match.topic or match.status_listeners
            if not (is_followed or match.busy.locked() or match in self._kept):
                del self.held[pk]
                self._channels.unfollow(pk)

    def _plies(self) -> dict[int, int]:
        return {pk: match.position.ply for pk, match in self.held.items() if match.live}
