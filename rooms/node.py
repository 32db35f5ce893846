"""Everything live in one server process."""

import asyncio
import contextvars
from contextlib import suppress
from typing import Any

from django.db.models import F

from accounts.signals import account_changed
from rooms.hall import queue
from rooms.hall.chat import Chat
from rooms.hall.listing import Hall
from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Room
from rooms.play.bots import Bots
from rooms.play.deadlines import Deadlines
from rooms.play.log_writer import LogWriter
from rooms.play.tables import Tables
from rooms.process.batcher import shared_runs
from rooms.process.database import Lane, UnavailableError, general_lane
from rooms.process.doorbell import Doorbell, Ring
from rooms.process.heartbeat import Heartbeat
from rooms.process.meter import Meter
from rooms.process.right_of_way import RightOfWay
from rooms.process.tasks import Tasks
from rooms.process.time import DatabaseTime
from rooms.pulse import Pulse
from rooms.sockets.limits import Crowds
from rooms.sockets.trickle import Trickle
from rooms.sockets.visitors import Visitors
from rooms.sockets.wire import Close
from rooms.upkeep import eviction
from rooms.upkeep.countdowns import Countdowns


class Node:
    def __init__(self, time: DatabaseTime | None = None) -> None:
        self.time = time or DatabaseTime()
        self.tasks = Tasks()
        self.meter = Meter()
        self.right_of_way = RightOfWay()
        self.database = general_lane(self.right_of_way)
        self.log_lane = Lane("log", threads=1)
        self.heartbeat = Heartbeat(self.time)
        self.doorbell = Doorbell(self.heartbeat, self._answer)
        self.log_writer = LogWriter(self)
        self.visitors = Visitors(self)
        self.rooms = LiveRooms(self)
        self.tables = Tables(self)
        self.deadlines = Deadlines(self)
        self.countdowns = Countdowns(self)
        self.bots = Bots(self)
        self.crowds = Crowds()
        self.trickle = Trickle()
        self.hall = Hall(self)
        self.chat = Chat(self)
        self.stopping = False
        self.pulse = Pulse(self)
        self.pair = shared_runs(self.tasks, self._pair)
        self.check_accounts = shared_runs(self.tasks, self._check_accounts)

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        account_changed.connect(self._account_changed)
        for work in (self.doorbell.listen, self.doorbell.publish, self.meter.watch_event_loop):
            self.tasks.spawn(work())
        await self.pulse.beat()
        with suppress(UnavailableError):  # before a countdown can deal in a dead process's players
            await self.pulse.clean_up()
        self.doorbell.ring()  # so that a process that thought itself alone starts ringing
        self.pulse.start()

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

    async def _check_accounts(self) -> None:
        await self.chat.notices.catch_up()  # first, so that a ban says why before it closes
        await self.visitors.close_signed_out()
        await eviction.evict_shut_out(self)

    async def _pair(self) -> None:
        if await self.database.run(queue.worth_pairing):
            await self.visitors.record_presence()
            await self.rooms.change(None, queue.pair)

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
