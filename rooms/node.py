"""Everything live in one server process, and the pulse that keeps it in step with the database."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Any

from django.db.models import F

from accounts import limits, sign_ins
from accounts.signals import account_changed
from rooms.hall import lines, queue
from rooms.hall.chat import Chat
from rooms.hall.listing import Hall
from rooms.lobby import eviction, expiry, guests, presence
from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Room
from rooms.play.bots import Bots
from rooms.play.deadlines import Deadlines
from rooms.play.log_writer import LogWriter
from rooms.play.tables import Tables
from rooms.process.batcher import Batcher
from rooms.process.database import Lane, UnavailableError, general_lane
from rooms.process.doorbell import Doorbell, Ring
from rooms.process.heartbeat import Heartbeat
from rooms.process.meter import Meter
from rooms.process.tasks import Tasks
from rooms.process.time import DatabaseTime
from rooms.sockets.limits import Crowds
from rooms.sockets.trickle import Trickle
from rooms.sockets.visitors import Visitors
from rooms.sockets.wire import Close

logger = logging.getLogger(__name__)

PULSE_SECONDS = 1.0
PULSES_PER_CLEAN_UP = 30


class Node:
    def __init__(self, time: DatabaseTime | None = None) -> None:
        self.time = time or DatabaseTime()
        self.tasks = Tasks()
        self.meter = Meter()
        self.database = general_lane()
        self.log_lane = Lane("log", threads=1)
        self.heartbeat = Heartbeat(self.time)
        self.doorbell = Doorbell(self.heartbeat, self._answer)
        self.log_writer = LogWriter(self)
        self.visitors = Visitors(self)
        self.rooms = LiveRooms(self)
        self.tables = Tables(self)
        self.deadlines = Deadlines(self)
        self.bots = Bots(self)
        self.crowds = Crowds()
        self.trickle = Trickle()
        self.hall = Hall(self)
        self.chat = Chat(self)
        self.stopping = False
        self._database_away = False
        self._pairings: Batcher[None, None] = Batcher(self.tasks, self._pair)
        self._account_checks: Batcher[None, None] = Batcher(self.tasks, self._check_accounts)
        self._clean_ups = count(1)

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        account_changed.connect(self._account_changed)
        for work in (self.doorbell.listen, self.doorbell.publish):
            self.tasks.spawn(work())
        self.tasks.spawn(self.meter.watch_event_loop())
        await self._beat_and_report()
        self.doorbell.ring()  # so that a process that thought itself alone starts ringing
        # Apart, so that a slow catch-up never makes this process look dead or a clock run late.
        for job in (
            *(self._beat_and_report, self.deadlines.sweep, self.catch_up, self.clean_up),
            *(self.bots.adopt_overdue, self.pair, self.hall.refresh, self.chat.lines.catch_up),
        ):
            self.tasks.spawn(self._every_pulse(job))

    async def stop(self) -> None:
        self.stopping = True
        account_changed.disconnect(self._account_changed)
        for socket in list(self.visitors.sockets):
            socket.close(Close.RESTARTING)
            self.visitors.detach(socket)
        with suppress(UnavailableError):
            await self.visitors.record_presence()
        await self.tasks.cancel()
        self.bots.stop()
        with suppress(UnavailableError):
            await self.log_lane.run(self.heartbeat.retire)
        await self.log_lane.close()
        await self.database.close()

    async def beat(self) -> None:
        self.heartbeat.reading = self.meter.reading(len(self.visitors.sockets))
        self.heartbeat.own_crowds = self.crowds.to_share()
        await self.log_lane.run(self.heartbeat.beat)
        self.crowds.elsewhere = self.heartbeat.other_crowds

    async def catch_up(self) -> None:
        """Find what no ring told of: a process can die between its commit and its ring."""
        await self.tables.catch_up()
        await self.visitors.record_presence()
        await self.rooms.catch_up()
        await self.check_accounts()
        self.tables.drop_unused()

    async def check_accounts(self) -> None:
        await self._account_checks.submit(None)

    async def _check_accounts(self, _: object) -> None:
        await self.chat.notices.catch_up()  # first, so that a ban says why before it closes
        await self.visitors.close_signed_out()
        await eviction.evict_shut_out(self)

    async def pair(self) -> None:
        await self._pairings.submit(None)

    async def _pair(self, _: object) -> None:
        if await self.database.run(queue.worth_pairing):
            await self.visitors.record_presence()
            await self.rooms.change(None, queue.pair)

    async def clean_up(self, thorough: bool = False) -> None:
        thorough = thorough or next(self._clean_ups) % PULSES_PER_CLEAN_UP == 0
        if self.heartbeat.interrupted:  # everybody's heartbeat may look old
            return
        run, now = self.database.run, self.time.now()
        await self.rooms.changed(await run(presence.bury_dead_processes, now, thorough))
        if thorough:
            await self.rooms.change(None, expiry.sweep)
            await run(sign_ins.forget_expired)
            await run(guests.purge)
            await run(limits.forget_old)
            self.crowds.forget_idle()
            await run(lines.forget_old, now)
            await run(queue.forget_walkouts, now)

    async def _every_pulse(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS - self._loop.time() % PULSE_SECONDS + 0.001)
            try:
                await job()
            except UnavailableError:
                continue
            except Exception:
                logger.exception("A pulse failed")

    async def _beat_and_report(self) -> None:
        try:
            await self.beat()
        except UnavailableError as error:
            if not self._database_away:
                logger.error("Cannot reach the database, so moves are refused: %s", error)
            self._database_away = True
        else:
            if self._database_away:
                logger.info("The database is back")
            self._database_away = False

    def _answer(self, ring: Ring) -> None:
        self.heartbeat.alone = False
        self.tables.hear(ring.entries)
        if ring.rooms or ring.visitors:
            self.tasks.spawn(self.rooms.refresh(ring.rooms, ring.visitors))
        if ring.chat:
            self.tasks.spawn(self.chat.lines.catch_up())
        if ring.accounts:
            self.tasks.spawn(self.check_accounts())

    def _account_changed(self, user_id: int, **_: Any) -> None:
        """Runs in the thread of the request that changed the account."""
        rooms = Room.objects.filter(members__user=user_id)
        room_ids = list(rooms.values_list("pk", flat=True))
        Room.objects.filter(pk__in=room_ids).update(version=F("version") + 1)  # it shows their name

        def announce() -> None:
            self.doorbell.ring().accounts = True
            self.tasks.spawn(self.check_accounts())
            self.tasks.spawn(self.rooms.changed(room_ids))

        # The request's context would tie these tasks to a thread that is about to end.
        self._loop.call_soon_threadsafe(announce, context=contextvars.Context())
