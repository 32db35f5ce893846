"""The WebSocket: reads calls, and answers each exactly once."""

import asyncio
import io
import logging
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation

from accounts.guards import origins
from accounts.guards.callers import caller_of
from accounts.refusals import Refusal
from games.interface import Json
from rooms.calls import CALLS
from rooms.calls.registry import Caller
from rooms.realtime import frames, limits
from rooms.realtime.connection import Close, Connection
from rooms.realtime.executor import UnavailableError
from rooms.services import Services

logger = logging.getLogger(__name__)

MAX_FRAME_BYTES = 16 * 1024
HELLO_SECONDS = 10.0
MOST_READ_AHEAD = 10
SERVICE_RESTART = 1012  # the code with which uvicorn closes every socket as it stops


class GameConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    connection: Connection | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """Channels' own makes a task for each message, and hops to a thread that all share."""
        self.scope, self.base_send, self._receive = scope, send, receive
        self.services: Services = scope["services"]
        self._read_ahead: list[dict[str, Any]] = []
        code = SERVICE_RESTART  # daphne cancels a consumer as it stops
        try:
            while True:
                message = self._read_ahead.pop(0) if self._read_ahead else await receive()
                if message["type"] == "websocket.receive":
                    await self.receive(message.get("text"), message.get("bytes") or b"")
                elif message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    code = message["code"]
                    return
        finally:
            if self.connection and code == SERVICE_RESTART:
                self.connection.close(Close.RESTARTING)
            await self.disconnect(code)

    async def connect(self) -> None:
        request = ASGIRequest(self.scope | {"method": "GET"}, io.BytesIO())
        if origins.is_foreign(request.headers.get("Origin"), request.headers.get("Host", "")):
            await self.close()
            return
        translation.activate(translation.get_language_from_request(request))
        services, address = self.services, caller_of(request).address
        if too_often := services.limits.arrivals[address].spend(1):
            await asyncio.sleep(limits.REFUSAL_DELAY_SECONDS)
        await self.accept()

        self.connection = connection = Connection(address, self.base_send)
        self.allowance = limits.Allowance()
        services.connections.all.add(connection)
        self._await_hello(connection)
        if services.stopping or services.health.is_cut_off:
            connection.close(Close.RESTARTING)
        elif too_often or not services.limits.count(
            connection, address, limits.SOCKETS_PER_ADDRESS
        ):
            connection.close(Close.FLOODING)

    async def receive(self, text_data: str | None = None, bytes_data: bytes = b"") -> None:
        connection = self.connection
        if connection is None or connection.close_code:
            return
        if len(bytes_data if text_data is None else text_data.encode()) > MAX_FRAME_BYTES:
            connection.close(Close.FRAME_TOO_LARGE)
            return
        seq, wait = None, self.allowance.spend(1)
        try:
            frame = frames.read(text_data)
            seq = frame["seq"]
            frames.check_depth(text_data or "", frame)
            connection.write(frames.reply(seq, await self._call(connection, frame, wait)))
        except Exception as error:
            refusal = _as_refusal(error, connection)
            connection.write(frames.refusal(seq, refusal))
            if refusal.code == "busy":  # it is not this client that is slow to say `hello`
                self.hello_timer.cancel()
                self._await_hello(connection)
        if self.allowance.exhausted:
            self.services.limits.arrivals[connection.address].points -= limits.FLOOD_POINTS
            connection.close(Close.FLOODING)

    async def disconnect(self, code: int) -> None:
        connection, self.connection = self.connection, None
        if connection:
            self.hello_timer.cancel()
            self.services.limits.forget(connection)
            self.services.hall.topic.discard(connection)
            self.services.open_matches.close_all(connection)
            self.services.open_tournaments.close_all(connection)
            self.services.connections.all.discard(connection)
            sent_away = connection.close_code == Close.RESTARTING
            self.services.presence.leave(connection, sent_away)

    def _await_hello(self, connection: Connection) -> None:
        loop = asyncio.get_running_loop()
        self.hello_timer = loop.call_later(HELLO_SECONDS, _close_without_hello, connection)

    async def _gone(self) -> None:
        """Returns once the client has left. Calls that it sends meanwhile keep their order."""
        ahead = self._read_ahead
        while not (ahead and ahead[-1]["type"] == "websocket.disconnect"):
            if len(ahead) >= MOST_READ_AHEAD:
                await asyncio.Event().wait()  # until this is cancelled
            ahead.append(await self._receive())

    async def _call(self, connection: Connection, frame: Json, wait: int) -> Json:
        name, args = frame.get("f"), frame.get("args")
        if not isinstance(name, str) or not isinstance(args, dict | None):
            raise Refusal("bad_request", "`f` must be a string, and `args` an object.")
        if name not in CALLS:
            raise Refusal("unknown_call")
        key = frames.idempotency_key(frame)
        caller = Caller(self.services, connection, self.allowance, key, self._gone)
        if wait := wait or self.services.limits.charge(self.allowance, connection.address, name):
            # The next try pays for its frame again, so it needs the whole of the call's cost.
            wait = max(wait, self.allowance.wait_for(limits.points_for(name)))
            raise Refusal("rate_limited", retry_after_ms=wait)
        return await CALLS[name].run(caller, args or {})


def _close_without_hello(connection: Connection) -> None:
    if not connection.visitor_id:
        connection.close(Close.NO_HELLO)


def _as_refusal(error: Exception, connection: Connection) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, UnavailableError):
        return Refusal("unavailable")
    logger.error("A call failed, visitor=%s", connection.visitor_id, exc_info=error)
    return Refusal("server_error")
