"""One WebSocket: reads calls, and answers each exactly once."""

import asyncio
import logging
from typing import TYPE_CHECKING, Any

from channels.consumer import AsyncConsumer

from accounts import origins
from games.interface import Json
from rooms.calls import CALLS
from rooms.process.database import UnavailableError
from rooms.refusals import Refusal
from rooms.sockets import frames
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

    def __init__(self, node: "Node") -> None:
        self.node = node
        self.visitor: Visitor | None = None
        self.sign_in_id = 0
        self.listening = False  # events wait until `hello` has said where things stand
        self.open = True
        self._unsent: list[bytes] = []
        self._hello_timer: asyncio.TimerHandle | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Channels' own loop makes a task and a thread hop for every message.
        await receive()
        if _from_another_site(scope):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        self.wire = scope[WIRE]
        self.node.visitors.sockets.add(self)
        loop = asyncio.get_running_loop()
        self._hello_timer = loop.call_later(HELLO_SECONDS, self.close, Close.NO_HELLO)
        if self.node.stopping:
            self.close(Close.RESTARTING)
        try:
            while (message := await receive())["type"] == "websocket.receive":
                if self.open:
                    await self.dispatch(message)
        finally:
            self.stop_waiting_for_hello()
            self.node.visitors.sockets.discard(self)
            self.node.hall.sockets.discard(self)
            self.node.visitors.detach(self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        text = message.get("text")
        if len(message["bytes"] if text is None else text.encode()) > MAX_FRAME_BYTES:
            self.close(Close.FRAME_TOO_LARGE)
            return
        seq = None
        try:
            frame = frames.read(text)
            seq = frame["seq"]
            answer = frames.reply(seq, await self._call(frame))
        except Refusal as refusal:
            answer = frames.refusal(seq, refusal)
        except UnavailableError:
            answer = frames.refusal(seq, Refusal("unavailable"))
        except Exception:
            logger.exception("A call failed, visitor=%s", self.visitor and self.visitor.id)
            answer = frames.refusal(seq, Refusal("server_error"))
        self.flush()
        self.wire.send(answer)

    async def _call(self, frame: Json) -> Json:
        name, args = frame.get("f"), frame.get("args")
        if not isinstance(name, str) or not isinstance(args, dict | None):
            raise Refusal("bad_request", "`f` must be a string, and `args` an object.")
        if name not in CALLS:
            raise Refusal("unknown_call")
        return await CALLS[name].run(self, args or {})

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


def _from_another_site(scope: dict[str, Any]) -> bool:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    return origins.is_foreign(headers.get(b"origin"), headers.get(b"host", ""))
