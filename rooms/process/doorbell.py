"""Tells other processes what was just committed. A lost ring costs up to a second, never data."""

import asyncio
import logging
from collections.abc import Callable

import msgspec
from channels.layers import get_channel_layer
from django.db import connection
from django.utils.crypto import salted_hmac

from rooms.play.log import Logged
from rooms.process.heartbeat import Heartbeat

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1


class Ring(msgspec.Struct, omit_defaults=True):
    entries: list[Logged] = []
    rooms: set[int] = set()
    visitors: set[int] = set()  # who may have come into a room
    accounts: bool = False
    chat: bool = False


class Doorbell:
    """One subscription per process, and one task that publishes: no reply waits for Redis."""

    def __init__(self, heartbeat: Heartbeat, answer: Callable[[Ring], None]) -> None:
        self._heartbeat = heartbeat
        self._answer = answer
        self._layer = get_channel_layer()
        # Redis's pub/sub ignores the database number, so sites that share one need distinct names.
        self._group = salted_hmac("doorbell", str(connection.settings_dict["NAME"])).hexdigest()
        self._next = Ring()
        self._pressed = asyncio.Event()
        self._failing = False

    def ring(self) -> Ring:
        """The ring that goes out next, for the caller to add to."""
        if self._heartbeat.alone:
            return Ring()
        self._pressed.set()
        return self._next

    async def publish(self) -> None:
        while True:
            await self._pressed.wait()
            self._pressed.clear()
            ring, self._next = self._next, Ring()
            message = {
                "from": self._heartbeat.process_id,
                "database": self._heartbeat.database,
                "ring": msgspec.msgpack.encode(ring),
            }
            try:
                await self._layer.group_send(self._group, message)
                self._report(None)
            except Exception as error:
                self._report(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def listen(self) -> None:
        decoder = msgspec.msgpack.Decoder(Ring)
        channel = await self._subscribe()
        while True:
            message = await self._layer.receive(channel)
            # A restored copy has this site's key, and may have its database's name and its Redis.
            foreign = message.get("database", "") != self._heartbeat.database
            if foreign or message["from"] == self._heartbeat.process_id:
                continue
            try:
                self._answer(decoder.decode(message["ring"]))
            except Exception:
                logger.exception("Could not answer a ring")

    async def _subscribe(self) -> str:
        channel = None
        while True:
            try:
                channel = channel or await self._layer.new_channel()
                await self._layer.group_add(self._group, channel)
                self._report(None)
                return str(channel)
            except Exception as error:
                self._report(error)
                await asyncio.sleep(_RETRY_SECONDS)

    def _report(self, error: Exception | None) -> None:
        if error and not self._failing:
            logger.warning("Cannot reach Redis, so other processes hear late: %s", error)
        elif self._failing and not error:
            logger.info("Redis is back")
        self._failing = error is not None
