"""One WebSocket: reads calls, and answers each exactly once."""

import asyncio
import logging
from typing import TYPE_CHECKING, Any

from channels.consumer import AsyncConsumer
from django.utils import translation

from accounts.guards import origins
from accounts.guards.callers import address_of
from accounts.refusals import Refusal
from games.interface import Json
from rooms.calls import CALLS
from rooms.process.database import UnavailableError
from rooms.sockets import frames, limits
from rooms.sockets.scope import header, language_of
from rooms.sockets.wire import WIRE, Close, Wire

if TYPE_CHECKING:
    from rooms.node import Node
    from rooms.sockets.visitors import Visitor

logger = logging.getLogger(__name__)

MAX_FRAME_BYTES = 16 * 1024
HELLO_SECONDS = 10.0


class Socket(AsyncConsumer):  # type: ignore[misc]
    channel_layer_alias = None  # the process subscribes once, for all its sockets
    wire: Wire
    address: str

    def __init__(self, node: "Node") -> None:
        self.node = node
        self.visitor: Visitor | None = None
        self.sign_in_id = 0
        self.idempotency_key: str | None = None  # of the call that is being answered
        self.listening = False  # events wait until `hello` has said where things stand
        self.open = True
        self.allowance = limits.Allowance()
        self._counted: list[str] = []
        self._unsent: list[bytes] = []
        self._hello_timer: asyncio.TimerHandle | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Channels' own loop makes a task and a thread hop for every message.
        await receive()
        if origins.is_foreign(header(scope, b"origin") or None, header(scope, b"host")):
            await send({"type": "websocket.close"})
            return
        translation.activate(language_of(scope))
        self.address = address_of(scope["client"][0], header(scope, b"x-forwarded-for"))
        too_often = self.node.crowds.at(self.address).arrivals.spend(1)
        if too_often:
            await asyncio.sleep(limits.REFUSAL_DELAY_SECONDS)
        await send({"type": "websocket.accept"})
        self.wire = scope[WIRE]
        self.node.visitors.sockets.add(self)
        loop = asyncio.get_running_loop()
        self._hello_timer = loop.call_later(HELLO_SECONDS, self.close, Close.NO_HELLO)
        if self.node.stopping:
            self.close(Close.RESTARTING)
        elif too_often or not self.count_as(self.address, limits.SOCKETS_PER_ADDRESS):
            self.close(Close.FLOODING)
        try:
            while (message := await receive())["type"] == "websocket.receive":
                if self.open:
                    await self.dispatch(message)
        finally:
            for key in self._counted:
                self.node.crowds.leave(key)
            self.stop_waiting_for_hello()
            self.node.visitors.sockets.discard(self)
            self.node.hall.sockets.discard(self)
            self.node.visitors.detach(self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        text = message.get("text")
        if len(message["bytes"] if text is None else text.encode()) > MAX_FRAME_BYTES:
            self.close(Close.FRAME_TOO_LARGE)
            return
        seq, wait = None, self.allowance.spend(1)
        try:
            frame = frames.read(text)
            seq = frame["seq"]
            frames.check_depth(text or "", frame)
            answer = frames.reply(seq, await self._call(frame, wait))
        except Exception as error:
            answer = frames.refusal(seq, self._as_refusal(error))
        self.flush()
        self.wire.send(answer)
        if self.allowance.exhausted and self.open:
            self.node.crowds.at(self.address).arrivals.points -= limits.FLOOD_POINTS
            self.close(Close.FLOODING)

    async def _call(self, frame: Json, wait: int) -> Json:
        name, args = frame.get("f"), frame.get("args")
        if not isinstance(name, str) or not isinstance(args, dict | None):
            raise Refusal("bad_request", "`f` must be a string, and `args` an object.")
        if name not in CALLS:
            raise Refusal("unknown_call")
        self.idempotency_key = frames.idempotency_key(frame)
        if wait := wait or self._charge_for(name):
            raise Refusal("rate_limited", retry_after_ms=wait)
        if name not in limits.NEVER_PAUSED and self.allowance.in_a_rush:
            await asyncio.sleep(limits.RUSH_PAUSE_SECONDS)
        return await CALLS[name].run(self, args or {})

    def _charge_for(self, call: str) -> int:
        if call == "ping":
            return 0
        wait = self.allowance.spend(limits.CALL_POINTS - 1)
        if wait or call in limits.NOT_CHARGED_TO_ADDRESS:
            return wait
        return self.node.crowds.at(self.address).calls.spend(limits.CALL_POINTS)

    def _as_refusal(self, error: Exception) -> Refusal:
        if isinstance(error, Refusal):
            return error
        if isinstance(error, UnavailableError):
            return Refusal("unavailable")
        logger.error("A call failed, visitor=%s", self.visitor and self.visitor.id, exc_info=error)
        return Refusal("server_error")

    def count_as(self, key: str, most: int) -> bool:
        """Count this socket among a user's or an address's. False if they have too many."""
        if key not in self._counted:
            if not self.node.crowds.enter(key, most):
                return False
            self._counted.append(key)
        return True

    def push(self, event: bytes) -> None:
        if self.listening:
            self.flush()
            self.wire.send(event)

    def push_later(self, event: bytes) -> None:
        """For crowds. The event still arrives before anything that is sent after it."""
        if self.listening:
            if not self._unsent:
                self.node.trickle.add(self)
            self._unsent.append(event)

    def flush(self) -> None:
        if self._unsent:
            for event in self._unsent:
                self.wire.send(event)
            self._unsent.clear()

    def close(self, code: Close) -> None:
        self.flush()
        self.open = self.listening = False
        self.wire.close(code)

    def stop_waiting_for_hello(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None
