"""The one place that wires the live parts of a server process together."""

import asyncio
import contextvars
import logging
from contextlib import nullcontext, suppress
from functools import partial
from threading import Lock
from typing import Any

from django.conf import settings
from django.db import connection, transaction

from accounts.guards import limits
from accounts.models import SignIn
from accounts.signals import account_changed, name_changed
from accounts.signing_in import sign_ins
from decks import plays
from decks.balance import reports as balance_reports
from decks.balance import turns as balance_turns
from matches.reviews import asking as reviews
from matches.reviews import turns as review_turns
from matches.signals import job_added
from rooms.lobby import status
from rooms.lobby.challenges import closing
from rooms.lobby.change import forget_receipts
from rooms.lobby.hall import chat, match_chat, queue
from rooms.lobby.hall.delivery import ChatDelivery
from rooms.lobby.hall.listing import Hall
from rooms.lobby.live_rooms import SERVER, LiveRooms
from rooms.lobby.upkeep import eviction, expiry, guests, lockouts, timers
from rooms.lobby.upkeep.members_only import MembersOnly
from rooms.lobby.upkeep.presence import PresenceTracker
from rooms.mail.sender import Sender
from rooms.models import Room
from rooms.play import downtime, log
from rooms.play.bots import Bots
from rooms.play.cpu_share import CpuShare
from rooms.play.deadlines import Deadlines
from rooms.play.live_matches import LiveMatches
from rooms.play.log_writer import LogWriter
from rooms.play.open_matches import OpenMatches
from rooms.realtime import checkpoints, notices, periodic
from rooms.realtime.batcher import Batcher, shared_runs
from rooms.realtime.bus import WHOLE_SITE, Bus, Subject
from rooms.realtime.connection import Close
from rooms.realtime.connections import Connections
from rooms.realtime.executor import DatabaseExecutor, UnavailableError
from rooms.realtime.health import Health
from rooms.realtime.heartbeat import Heartbeat
from rooms.realtime.job_runner import JobKind, JobRunner
from rooms.realtime.limits import ConnectionLimits
from rooms.realtime.metrics import Metrics
from rooms.realtime.notice_delivery import NoticeDelivery
from rooms.realtime.open_tournaments import OpenTournaments
from rooms.realtime.overload import Overload
from rooms.realtime.periodic import PeriodicJob
from rooms.realtime.runtime import Runtime
from rooms.realtime.tasks import Tasks
from rooms.realtime.time import DatabaseTime

logger = logging.getLogger(__name__)


class Services:
    def __init__(self, time: DatabaseTime) -> None:
        self.time = time
        self.tasks = tasks = Tasks()
        # SQLite has one writer at a time, so more threads would only wait for each other. Its own
        # way to wait is to sleep for longer and longer, so these two take turns with a lock.
        threads, write_lock = (1, Lock()) if connection.vendor == "sqlite" else (4, nullcontext())
        self.database = database = DatabaseExecutor("database", threads, write_lock)
        self.log_database = DatabaseExecutor("log", 1, write_lock)
        after_outage = [lambda now: log.try_writing(), lockouts.after_outage]
        self.heartbeat = heartbeat = Heartbeat(time, after_outage)
        self.metrics = Metrics()
        self.bus = bus = Bus(heartbeat, self.metrics)
        self.connections = connections = Connections()
        self.limits = ConnectionLimits()
        self.health = Health(heartbeat, connections)
        self.make_up_for_lockout = shared_runs(tasks, self._make_up_for_lockout)
        self.overload = Overload(
            self.metrics, time, lambda: tasks.spawn(self.make_up_for_lockout())
        )

        runtime = Runtime(database, tasks, time)
        self.moves_share, self.move_lists_share = CpuShare(), CpuShare()
        self.bots = Bots(runtime, self.moves_share)
        kinds = [
            JobKind(reviews.running, review_turns.claim),
            JobKind(balance_reports.running, balance_turns.claim),
        ]
        self.stored_jobs = JobRunner(kinds, runtime)
        writer = LogWriter(heartbeat, Runtime(self.log_database, tasks, time))
        self.matches = matches = LiveMatches(writer, bus, runtime, self.bots.wake)
        self.open_matches = OpenMatches(connections)
        self.open_tournaments = OpenTournaments()

        self.rooms = rooms = LiveRooms(connections, matches, bus, runtime)
        self.presence = PresenceTracker(connections, rooms, heartbeat, runtime)
        self.members_only = MembersOnly(connections, rooms, runtime)
        self.hall = Hall(runtime)
        self.chat = ChatDelivery(
            connections, rooms, matches, self.hall.topic, self.open_tournaments, bus, runtime
        )
        self.notices = NoticeDelivery(connections, bus, runtime)
        self.sign_ins: Batcher[tuple[int, int], SignIn | None] = Batcher(
            tasks, lambda claims: database.write(sign_ins.authenticate_usual, claims)
        )
        self.pair = shared_runs(tasks, self._pair)
        self.check_accounts = shared_runs(tasks, self._check_accounts)

        self._accounts = Subject(
            bus, "accounts", list[None], lambda *_: tasks.spawn(self.check_accounts())
        )
        self._accounts.follow(WHOLE_SITE)
        self.jobs = [
            PeriodicJob(Deadlines(matches, heartbeat, runtime).sweep),
            PeriodicJob(self._beat_or_report),
            PeriodicJob(self.health.check),
            PeriodicJob(self.make_up_for_lockout),
            PeriodicJob(self.presence.remove_dead_processes),
            PeriodicJob(self._clean_up, seconds=30),
            PeriodicJob(partial(timers.sweep, rooms, runtime)),
            PeriodicJob(self._catch_up),
            PeriodicJob(partial(self.bots.adopt_overdue, matches)),
            PeriodicJob(rooms.follow_sets),
            PeriodicJob(self.check_accounts),
            PeriodicJob(self.pair),
            PeriodicJob(self.hall.refresh),
            PeriodicJob(self.chat.deliver),
            PeriodicJob(self.stored_jobs.look_for_work, seconds=3),
        ]
        self.mail = Sender(runtime)
        if settings.CAN_SEND_MAIL:
            self.jobs += self.mail.jobs
        if connection.vendor == "sqlite":
            self.jobs.append(PeriodicJob(partial(database.write, checkpoints.checkpoint)))
        self.stopping = self._database_away = False

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        account_changed.connect(self._account_changed)
        name_changed.connect(self._name_changed)
        notices.stored.connect(self._notices_stored)
        job_added.connect(self._job_added)
        await self._beat_or_report()
        with suppress(UnavailableError):  # before a countdown can deal in a dead process's players
            await self.presence.remove_dead_processes()
            await self.members_only.follow_setting()
        self.bus.start(self.tasks)
        self.tasks.spawn(self.metrics.watch_event_loop())
        periodic.start(self.jobs, self.tasks)

    async def stop(self) -> None:
        self.stopping = True
        account_changed.disconnect(self._account_changed)
        name_changed.disconnect(self._name_changed)
        notices.stored.disconnect(self._notices_stored)
        job_added.disconnect(self._job_added)
        visitors = list(self.connections.visitors)
        for each in self.connections.all:
            each.close(Close.RESTARTING)
            self.presence.leave(each, sent_away=True)
        with suppress(UnavailableError):
            if not self.heartbeat.alone:  # or else the next process to start renews every clock
                await self.database.run(lockouts.after_losing_a_process, visitors, self.time.now())
            await self.presence.record()
        await self.tasks.cancel()
        self.bots.stop()
        await self.stored_jobs.stop()
        with suppress(UnavailableError):
            await self.log_database.write(downtime.count, self.time.now())
            await self.log_database.run(self.heartbeat.retire)
        await self.log_database.close()
        await self.database.close()

    async def beat(self) -> None:
        self.heartbeat.metrics = self.metrics.reading(len(self.connections.all))
        self.heartbeat.connections = self.limits.to_share()
        await self.log_database.write(self.heartbeat.beat)
        self.limits.elsewhere = self.heartbeat.connections_elsewhere
        self.bus.set_alone(self.heartbeat.alone)

    async def _make_up_for_lockout(self) -> None:
        if (began := self.overload.lockout_began) is not None and not self.stopping:
            kept_out, now = self.overload.kept_out(), self.time.now()
            await self.log_database.write(lockouts.during_overload, began, kept_out, now)

    async def _beat_or_report(self) -> None:
        try:
            await self.beat()
        except UnavailableError as error:
            if not self._database_away:
                logger.error("Cannot write to the database, so moves are refused: %s", error)
            self._database_away = True
        else:
            if self._database_away:
                logger.info("The database is back")
            self._database_away = False

    async def _catch_up(self) -> None:
        """Find what the bus did not tell of: a process can die between a commit and its message."""
        await self.matches.catch_up(self.heartbeat.renewed_at)
        await self.presence.record()
        await self.rooms.catch_up()
        self.matches.drop_unused()

    async def _check_accounts(self) -> None:
        await self.members_only.follow_setting()  # first, so that no notice reaches a stranger
        await self.notices.deliver()
        await eviction.close_connections(self.connections, self.database, self.notices.deliver)
        await eviction.evict(self.matches, self.rooms, self.database)

    async def _pair(self) -> None:
        if await self.database.run(queue.worth_pairing):
            await self.presence.record()
            await self.rooms.change(SERVER, queue.pair)

    async def _clean_up(self) -> None:
        self.limits.forget_idle()
        await self.presence.remove_dead_processes(thorough=True)
        await self.rooms.change(SERVER, closing.sweep)
        await self.rooms.change(SERVER, expiry.sweep)
        await self.database.run(_forget_old, self.heartbeat.beat_at)
        await self.database.run(plays.count_finished)
        await self.database.run(balance_reports.drop_unwanted)

    def _notices_stored(self, **_: Any) -> None:
        """Runs in the thread that stored them."""
        self._loop.call_soon_threadsafe(self.notices.announce, context=contextvars.Context())

    def _job_added(self, **_: Any) -> None:
        """Runs in the thread of the request."""

        def begin() -> None:
            if not self.stopping:
                self.tasks.spawn(self.stored_jobs.look_for_work())

        self._loop.call_soon_threadsafe(begin, context=contextvars.Context())

    def _name_changed(self, user_id: int, **_: Any) -> None:
        status.announce_name(user_id, self.time.now())
        with transaction.atomic():
            Room.objects.reserved_for(user_id).raise_version()

    def _account_changed(self, user_id: int, **_: Any) -> None:
        """Runs in the thread of the request that changed the account."""
        status.announce(user_id, self.time.now())
        room_ids = list(Room.objects.filter(members__user=user_id).values_list("pk", flat=True))
        if room_ids:  # it shows their name
            with transaction.atomic():
                Room.objects.filter(pk__in=room_ids).raise_version()
        room_ids += closing.after_account_change(user_id, self.time)

        def announce() -> None:
            self._accounts.publish(WHOLE_SITE)
            self.tasks.spawn(self.check_accounts())
            self.tasks.spawn(self.rooms.changed(room_ids))

        # The request's context would tie these tasks to a thread that is about to end.
        self._loop.call_soon_threadsafe(announce, context=contextvars.Context())


def _forget_old(now: int) -> None:
    sign_ins.forget_expired()
    guests.purge()
    limits.forget_old()
    chat.forget_old(now)
    match_chat.forget_old(now)
    notices.forget_old(now)
    queue.forget_walkouts(now)
    forget_receipts(now)
