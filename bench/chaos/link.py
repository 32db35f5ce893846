"""One socket of one player. It writes down every frame about a match."""

import asyncio
import time
from itertools import count

import msgspec
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from bench.chaos.record import Frame, Record
from games.interface import Json

PING_SECONDS = 1.0
new_number = count(1).__next__  # of a socket, or of one stay in a room or a match


class Link:
    """Its calls raise OSError or ConnectionClosed once the socket is closed or silent."""

    def __init__(
        self, socket: ClientConnection, username: str, patience: float, record: Record
    ) -> None:
        self.socket = socket
        self.username = username
        self.patience = patience
        self.record = record
        self.number = new_number()
        self.room: Json | None = None
        self.match: Json | None = None  # the room's latest
        self.clock_read_at = 0.0
        self.queued = False
        self._seq = count(1)
        self._answers: asyncio.Queue[Json] = asyncio.Queue()
        self._news = asyncio.Event()

    @property
    def playing(self) -> bool:
        return self.match is not None and self.match["result"] is None

    @property
    def seat(self) -> Json | None:
        room = self.room
        return room["seats"][room["seat"]] if room and room["seat"] is not None else None

    async def call(
        self, name: str, args: Json | None = None, hang_up: bool = False, key: str | None = None
    ) -> Json:
        seq = next(self._seq)
        frame = {"seq": seq, "f": name, "args": args or {}, "idempotency_key": key}
        await self.socket.send(msgspec.json.encode(frame), text=True)
        if hang_up:
            raise ConnectionAbortedError
        async with asyncio.timeout(self.patience):
            answer = await self._answers.get()
        if answer["seq"] != seq:
            raise ValueError(f"Call {seq}, {name}, was answered with {answer}")
        if answer["err"]:
            self.record.refusals[name, answer["err"], answer["ret"]["code"]] += 1
        return answer

    async def news(self, seconds: float = PING_SECONDS) -> bool:
        """Wait for an event. False if none came."""
        self._news.clear()
        try:
            async with asyncio.timeout(seconds):
                await self._news.wait()
        except TimeoutError:
            return False
        return True

    def wake(self) -> None:
        """End the wait for `news`."""
        self._news.set()

    def drop(self) -> None:
        self.socket.transport.abort()

    async def listen(self) -> None:
        try:
            while True:
                self._take(msgspec.json.decode(await self.socket.recv(decode=False)))
        except ConnectionClosed as closed:
            if closed.rcvd:
                self.record.counts[f"sockets closed with {closed.rcvd.code}"] += 1
            raise

    def _take(self, frame: Json) -> None:
        event, args = frame.get("e"), frame.get("args") or frame["ret"]
        if "room" in args:
            left = event == "player_left" and args["username"] == self.username
            room = None if left or event == "room_closed" else args["room"]
            if not (room and self.room and room["code"] == self.room["code"]):
                # Whoever comes back to a match has missed what happened in between.
                self.match, self.number = None, new_number()
            self.room = room
        if event is None:
            if args.get("match"):
                self._see("snapshot", args["match"])
            self._answers.put_nowait(frame)
            return
        if event == "game_start":
            self.queued = False
            self._see("snapshot", args)
        elif event in ("game_event", "game_over", "clock_changed"):
            self._see(event, args)
        self._news.set()

    def _see(self, kind: str, args: Json) -> None:
        if kind != "clock_changed":
            self.record.frames.append(Frame.of(self.number, self.username, kind, args))
        if args.get("result"):
            self.record.ended.add(args["match"])
        if kind == "game_event" and any(event["type"] == "timeout" for event in args["events"]):
            self.record.counts["timeouts announced"] += 1
        if kind == "snapshot":
            self.match = args
        elif self.match and self.match["match"] == args["match"]:
            self.match = self.match | args
        self.clock_read_at = time.monotonic()
