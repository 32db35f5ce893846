"""Tells other processes what was just committed. A lost message costs a second, never data."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from channels.layers import get_channel_layer
from django.db import connection
from django.utils.crypto import salted_hmac

from rooms.realtime.heartbeat import Heartbeat

logger = logging.getLogger(__name__)

Item = TypeVar("Item")
_RETRY_SECONDS = 1


class Bus:
    """One subscription per process, and one task that publishes: no reply waits for Redis."""

    def __init__(self, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat
        self._layer = get_channel_layer()
        # Redis's pub/sub ignores the database number, so sites that share one need distinct names.
        self._group = salted_hmac("bus", str(connection.settings_dict["NAME"])).hexdigest()
        self._handlers: dict[str, tuple[Any, Callable[[Any], object]]] = {}
        self._unsent: dict[str, list[Any]] = defaultdict(list)
        self._has_unsent = asyncio.Event()
        self._has_unsent.set()  # an empty message tells a process that it is no longer alone
        self._failing = False

    def subscribe(
        self, subject: str, kind: type[list[Item]], handler: Callable[[list[Item]], object]
    ) -> None:
        self._handlers[subject] = kind, handler

    def publish(self, subject: str, *items: object) -> None:
        if not self._heartbeat.alone:
            self._unsent[subject] += items
            self._has_unsent.set()

    async def keep_sending(self) -> None:
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            message = {
                "from": self._heartbeat.process_id,
                "database": self._heartbeat.fingerprint,
                "subjects": msgspec.msgpack.encode(self._unsent),
            }
            self._unsent.clear()
            try:
                await self._layer.group_send(self._group, message)
                self._report(None)
            except Exception as error:
                self._report(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def keep_receiving(self) -> None:
        channel = await self._join_group()
        while True:
            message = await self._layer.receive(channel)
            # A restored copy has this site's key, and may have its database's name and its Redis.
            foreign = message["database"] != self._heartbeat.fingerprint
            if foreign or message["from"] == self._heartbeat.process_id:
                continue
            self._heartbeat.alone = False
            try:
                for subject, items in msgspec.msgpack.decode(message["subjects"]).items():
                    kind, handler = self._handlers[subject]
                    handler(msgspec.convert(items, kind))
            except Exception:
                logger.exception("Could not handle a message from another process")

    async def _join_group(self) -> str:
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
