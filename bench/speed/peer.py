"""boardgame.io: its server from bench/peer, and players who speak its socket.io protocol."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from bench.speed.site import Pair, Site, post
from bench.speed.wire import BenchmarkError, Wire
from tests.support.serve import clean_environment, free_port

FOLDER = Path(__file__).resolve().parents[1] / "peer"
EVENT = b"42/cards,"  # socket.io: a message that is an event, in the game's namespace


def versions() -> list[str]:
    pinned = json.loads((FOLDER / "package.json").read_text())["dependencies"]
    return [f"{name} {version}" for name, version in pinned.items()]


def _install() -> None:
    installed = FOLDER / "node_modules/.package-lock.json"
    locked_at = (FOLDER / "package-lock.json").stat().st_mtime
    if not installed.exists() or installed.stat().st_mtime < locked_at:
        command = ["npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(command, cwd=FOLDER, check=True, stdout=sys.stderr)


@contextmanager
def serving(variables: dict[str, str]) -> Iterator[tuple[int, int]]:
    """The port and process id of a running server."""
    _install()
    port = free_port()
    environment = clean_environment(NODE_ENV="production", PORT=port, **variables)
    environment.pop("FLATFILE_DIR", None)  # boardgame.io would store its matches there
    command = ["node", "server.js"]
    with subprocess.Popen(command, cwd=FOLDER, env=environment, stdout=subprocess.PIPE) as process:
        try:
            if not (process.stdout and process.stdout.readline() == b"ready\n"):
                raise BenchmarkError("boardgame.io did not start.")
            yield port, process.pid
        finally:
            process.kill()


class Context(msgspec.Struct, gc=False):
    current_player: str = msgspec.field(name="currentPlayer")


class State(msgspec.Struct, gc=False):
    view: msgspec.Raw = msgspec.field(name="G")
    context: Context = msgspec.field(name="ctx")
    ply: int = msgspec.field(name="_stateID")


class Update(msgspec.Struct, array_like=True, gc=False):
    event: str
    match: str
    state: State


_decode_update = msgspec.json.Decoder(Update).decode


class Player(Wire):
    def __init__(self, pair: "PeerPair", seat: str) -> None:
        super().__init__(pair.site.failure)
        self.pair = pair
        self.seat = seat
        self.credentials = ""
        self._admitted = asyncio.Event()
        self._seated = asyncio.Event()

    async def open(self) -> None:
        self.pair.site.wires.add(self)
        await self.connect(self.pair.site.ports[0], "/socket.io/?EIO=4&transport=websocket")
        await self._admitted.wait()

    async def join(self) -> None:
        route = f"/games/cards/{self.pair.match}/join"
        who = {"playerID": self.seat, "playerName": f"Guest {self.seat}"}
        self.credentials = (await post(self.pair.site.ports[0], route, who))["playerCredentials"]
        self._seated.clear()
        self._emit("sync", self.pair.match, self.seat, self.credentials, 2)
        await self._seated.wait()

    def move(self) -> None:
        move = {
            "type": "play",
            "args": [self.pair.site.chance.randrange(4), self.pair.site.chance.randrange(6)],
            "playerID": self.seat,
            "credentials": self.credentials,
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        self._emit("update", action, self.pair.ply, self.pair.match, self.seat)

    def receive(self, message: bytes) -> None:
        if message.startswith(b'"update"', len(EVENT) + 1):
            state = _decode_update(message[len(EVENT) :]).state
            self.pair.site.count_frame(len(message), len(state.view))
            self.pair.heard(state)
        elif message.startswith(EVENT + b'["matchData"'):  # follows "sync", once it will broadcast
            self._seated.set()
        elif message == b"2":  # ping
            self.send(b"3")
        elif message.startswith(b"0"):  # open
            self.send(b"40/cards,")
        elif message.startswith(b"40"):
            self._admitted.set()
        elif not message.startswith(EVENT + b'["sync"'):
            raise BenchmarkError(f"boardgame.io sent {message[:200]!r}")

    def _emit(self, *event: Any) -> None:
        self.send(EVENT + msgspec.json.encode(event))


class PeerPair(Pair):
    """boardgame.io answers no move: it is through once both players have seen it."""

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.players = Player(self, "0"), Player(self, "1")
        self.match = ""
        self._turn = self._awaited = 0

    async def start(self) -> None:
        for player in self.players:
            await player.open()
        await self.rematch()

    def move(self) -> None:
        self._awaited = 2
        self.players[self._turn].move()

    def heard(self, state: State) -> None:
        if state.ply != self.ply + 1:
            raise BenchmarkError(f"State {state.ply} came after {self.ply}.")
        self._awaited -= 1
        if self._awaited == 0:
            self.ply, self._turn = state.ply, int(state.context.current_player)
            self.on_moved(self)

    async def rematch(self) -> None:
        """The old match is only left behind: this game has no ending."""
        created = await post(self.site.ports[0], "/games/cards/create", {"numPlayers": 2})
        self.match, self.ply, self._turn = created["matchID"], 0, 0
        for player in self.players:
            await player.join()


class PeerSite(Site):
    pair_class = PeerPair
    warm_up_factor = 4  # V8 compiles code only after it has run many times

    async def settle(self) -> None:
        """It saves a move after announcing it, so wait until its CPU time stands still."""
        before = None
        while before != (before := self.meter.cpu("server")):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
