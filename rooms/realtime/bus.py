"""Tells other processes what was just committed. A lost message costs a second, never data.

Each match, room and user has a channel in Redis, so a process hears only of what it follows. This
uses redis-py itself, because a Channels layer sends one message a round trip.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec
from django.conf import settings
from django.db import connection
from django.utils.crypto import salted_hmac

from rooms.realtime.heartbeat import Heartbeat
from rooms.realtime.metrics import Metrics
from rooms.realtime.tasks import Tasks

if TYPE_CHECKING:
    from redis.asyncio import Redis
    from redis.asyncio.client import PubSub

logger = logging.getLogger(__name__)

Item = TypeVar("Item")
RETRY_SECONDS = 1
WHOLE_SITE = 0  # the key of a subject that has only one channel


class Message(NamedTuple):
    process_id: int
    database: str | None
    items: Any


class Bus:
    """One connection that listens, and one task that publishes: no reply waits for Redis."""

    def __init__(self, heartbeat: Heartbeat, metrics: Metrics) -> None:
        self._heartbeat, self._metrics = heartbeat, metrics
        # Redis's pub/sub ignores the database number, so sites that share one need distinct names.
        self.prefix = salted_hmac("bus", str(connection.settings_dict["NAME"])).hexdigest()[:16]
        self.subjects: dict[str, Subject[Any]] = {}
        self._followed: set[str] = set()
        self._subscribed: set[str] = set()
        self._undecided: set[str] = set()  # channels in which those two may differ
        self._unconfirmed: set[str] = set()
        self._unsent: dict[str, list[Any]] = defaultdict(list, {self.prefix: []})  # "I am here"
        self._listener: PubSub | None = None
        self._alone = True
        self._has_work = asyncio.Event()
        self._failing = False

    def start(self, tasks: Tasks) -> None:
        if settings.REDIS_URL:
            from redis.asyncio import Redis  # a tenth of the time to start, which most sites save

            connect = partial(Redis.from_url, settings.REDIS_URL)
            self._has_work.set()
            tasks.spawn(self._keep_sending(connect))
            tasks.spawn(self._keep_receiving(connect))

    def publish(self, channel: str, items: Iterable[object]) -> None:
        if not self._alone:
            self._unsent[channel] += items
            self._has_work.set()

    def follow(self, channel: str, follows: bool) -> None:
        (self._followed.add if follows else self._followed.discard)(channel)
        if not self._alone:
            (self._unconfirmed.add if follows else self._unconfirmed.discard)(channel)
            self._undecided.add(channel)
            self._has_work.set()

    def set_alone(self, alone: bool) -> None:
        """A process that is the site's only one neither publishes nor subscribes."""
        if settings.REDIS_URL and alone != self._alone:
            self._alone = alone
            self._undecided |= self._followed
            self._has_work.set()

    async def _keep_sending(self, connect: Callable[[], "Redis"]) -> None:
        async with connect() as redis:
            while True:
                await self._has_work.wait()
                self._has_work.clear()
                try:
                    await self._send(redis)
                except Exception as error:
                    self._report(error)
                    await asyncio.sleep(RETRY_SECONDS)

    async def _send(self, redis: "Redis") -> None:
        unsent, self._unsent = self._unsent, defaultdict(list)
        undecided, self._undecided = self._undecided, set()
        if listener := self._listener:
            wanted = set() if self._alone else undecided & self._followed
            ending = (undecided - wanted) & self._subscribed
            self._subscribed -= ending
            self._subscribed |= wanted
            if ending:
                await listener.unsubscribe(*ending)
            if wanted:
                await listener.subscribe(*wanted)
        if unsent:
            batch, heartbeat = redis.pipeline(transaction=False), self._heartbeat
            for channel, items in unsent.items():
                message = Message(heartbeat.process_id, heartbeat.fingerprint, items)
                batch.publish(channel, msgspec.msgpack.encode(message))
            await batch.execute()
            self._report(None)

    async def _keep_receiving(self, connect: Callable[[], "Redis"]) -> None:
        while True:
            try:
                async with connect() as redis, redis.pubsub() as listener:
                    await self._listen(listener)
            except Exception as error:
                self._report(error)
            self._listener = None
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, listener: "PubSub") -> None:
        await listener.subscribe(self.prefix)
        self._listener, self._subscribed = listener, set()
        self._undecided |= self._followed
        self._has_work.set()
        self._report(None)
        while True:
            if heard := await listener.get_message(timeout=None):
                try:
                    self._receive(heard["type"], heard["channel"].decode(), heard["data"])
                except Exception:
                    logger.exception("Could not handle a message from another process")

    def _receive(self, kind: str, channel: str, data: bytes) -> None:
        if kind == "subscribe" and channel in self._unconfirmed:
            self._unconfirmed.remove(channel)
            self._deliver(channel, [])
        elif kind == "message":
            message, own = msgspec.msgpack.decode(data, type=Message), self._heartbeat
            # A restored copy has this site's key, and may have its database's name and its Redis.
            if message.database == own.fingerprint and message.process_id != own.process_id:
                self._metrics.bus_messages += 1
                self.set_alone(False)
                self._deliver(channel, message.items)

    def _deliver(self, channel: str, items: list[Any]) -> None:
        if channel in self._followed:
            _, name, key = channel.split(":")
            subject = self.subjects[name]
            subject.handler(int(key), msgspec.convert(items, subject.kind))

    def _report(self, error: Exception | None) -> None:
        if error and not self._failing:
            logger.warning("Cannot reach Redis, so other processes hear late: %s", error)
        elif self._failing and not error:
            logger.info("Redis is back")
        self._failing = error is not None


class Subject(Generic[Item]):
    """One kind of channel, such as the matches'. A key is the id of one of them."""

    def __init__(
        self,
        bus: Bus,
        name: str,
        kind: type[list[Item]],
        handler: Callable[[int, list[Item]], object],
    ) -> None:
        """`handler` also gets an empty list once `follow` takes effect, in case it missed any."""
        self._bus, self._prefix = bus, f"{bus.prefix}:{name}:"
        self.kind, self.handler = kind, handler
        bus.subjects[name] = self

    def publish(self, key: int, *items: Item) -> None:
        self._bus.publish(f"{self._prefix}{key}", items)

    def follow(self, key: int) -> None:
        self._bus.follow(f"{self._prefix}{key}", True)

    def unfollow(self, key: int) -> None:
        self._bus.follow(f"{self._prefix}{key}", False)
