"""Plain players, who stay on one socket and never ping. They time moves beside other work."""

import asyncio
from time import perf_counter
from typing import Any

import msgspec

from bench.speed.site import Pair, Site
from bench.speed.wire import BenchmarkError, Wire


class Args(msgspec.Struct, gc=False):
    ply: int = 0
    turn: int | None = None
    prompt: list[msgspec.Raw] = []


class Frame(msgspec.Struct, gc=False):
    """Only what a player needs in order to move is decoded."""

    e: str | None = None
    args: Args | None = None
    err: int = 0
    ret: msgspec.Raw = msgspec.Raw()


_decode = msgspec.json.Decoder(Frame).decode


class Client(Wire):
    """One socket, which makes one call at a time. A refusal fails the run."""

    def __init__(self, site: Site) -> None:
        super().__init__(site.failure)
        self.site = site
        self._seq = 0
        self._answer: asyncio.Future[msgspec.Raw] | None = None

    async def hello(self, port: int, token: str | None) -> Any:
        self.site.wires.add(self)
        await self.connect(port, "/ws/v1/")
        return await self.call("hello", token=token)

    async def call(self, name: str, **args: Any) -> Any:
        self._answer = asyncio.get_running_loop().create_future()
        self._seq += 1
        self.send(msgspec.json.encode({"seq": self._seq, "f": name, "args": args}))
        answer = msgspec.json.decode(await self._answer)
        if self.site.told_to_wait is None or answer.get("code") != "busy":
            return answer
        self.site.told_to_wait.append(perf_counter())
        await asyncio.sleep(answer["retry_after_ms"] / 1000)
        return await self.call(name, **args)

    def receive(self, message: bytes) -> None:
        frame = _decode(message)
        if frame.err and not self._may_wait(frame):
            raise BenchmarkError(f"A call was refused: {message.decode()}")
        if frame.args is not None:
            self.on_event(frame.e, frame.args, message)
        elif self._answer is None:
            self.on_move_answered()
        else:
            answer, self._answer = self._answer, None
            if not answer.cancelled():
                answer.set_result(frame.ret)

    def _may_wait(self, refusal: Frame) -> bool:
        is_patient = self._answer is not None and self.site.told_to_wait is not None
        return is_patient and msgspec.json.decode(refusal.ret)["code"] == "busy"

    def on_event(self, name: str | None, args: Args, message: bytes) -> None:
        pass

    def on_move_answered(self) -> None:
        raise BenchmarkError("An answer came that no call was waiting for.")


class Player(Client):
    def __init__(self, pair: "OurPair") -> None:
        super().__init__(pair.site)
        self.pair = pair
        self.latest = Args()
        self.started = asyncio.Event()
        self.ended = asyncio.Event()

    async def come_back(self, port: int, token: str) -> None:
        """To a match that is already on."""
        match = (await self.hello(port, token))["match"]
        self.latest = msgspec.json.decode(msgspec.json.encode(match), type=Args)

    def move(self) -> None:
        fields = bytes(self.site.chance.choice(self.latest.prompt))[1:]
        self._seq += 1
        call = b'{"seq":%d,"f":"game_event","args":{"ply":%d,%b}'
        self.send(call % (self._seq, self.latest.ply, fields))

    def on_move_answered(self) -> None:
        self.pair.heard()

    def on_event(self, name: str | None, args: Args, message: bytes) -> None:
        if name == "game_event":
            if args.ply != self.latest.ply + 1:
                raise BenchmarkError(f"Ply {args.ply} came after {self.latest.ply}.")
            self.latest = args
            if not self.pair.over:  # or else this is the resignation that ends it
                self.pair.heard()
        elif name == "game_start":
            self.latest = args
            self.started.set()
        elif name == "game_over":
            self.ended.set()


class OurPair(Pair):
    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.players = self.host, self.guest = Player(self), Player(self)
        self._awaited = 0

    def move(self) -> None:
        self._awaited = 3  # the answer, and a frame for each player
        (self.host if self.host.latest.prompt else self.guest).move()

    def heard(self) -> None:
        if self._awaited == 0:
            raise BenchmarkError("A match moved by itself: a turn must have timed out.")
        self._awaited -= 1
        if self._awaited == 0:
            self.ply += 1
            self.over = self.host.latest.turn is None
            self.on_moved(self)

    async def finish(self) -> None:
        if not self.over:
            self.over = True
            await self.host.call("give_up")
        for player in self.players:
            await player.ended.wait()
            player.ended.clear()

    async def rematch(self) -> None:
        await self.finish()
        for player in self.players:
            await player.call("ready")
        await self._begun()

    async def _begun(self) -> None:
        for player in self.players:
            await player.started.wait()
            player.started.clear()
        self.ply, self.over = 0, False
