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

from bench.speed.site import Site, post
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
    # It reports an error for each socket that closes after its match was cleared away.
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=FOLDER, env=environment, **pipes) as process:
        try:
            if not (process.stdout and process.stdout.readline() == b"ready\n"):
                raise BenchmarkError("boardgame.io did not start. Try `node bench/peer/server.js`.")
            yield port, process.pid
        finally:
            process.kill()


class Context(msgspec.Struct, gc=False):
    current_player: str = msgspec.field(name="currentPlayer")


class State(msgspec.Struct, gc=False):
    context: Context = msgspec.field(name="ctx")
    ply: int = msgspec.field(name="_stateID")


class Update(msgspec.Struct, array_like=True, gc=False):
    event: str
    match: str
    state: State


_decode_update = msgspec.json.Decoder(Update).decode


class Player(Wire):
    def __init__(self, table: "PeerTable", seat: str) -> None:
        super().__init__(table.site.failure)
        self.table = table
        self.seat = seat
        self.credentials = ""
        self._admitted = asyncio.Event()
        self._seated = asyncio.Event()

    async def open(self) -> None:
        self.table.site.wires.add(self)
        await self.connect(self.table.site.ports[0], "/socket.io/?EIO=4&transport=websocket")
        await self._admitted.wait()

    async def join(self) -> None:
        route = f"/games/cards/{self.table.match}/join"
        who = {"playerID": self.seat, "playerName": f"Guest {self.seat}"}
        self.credentials = (await post(self.table.site.ports[0], route, who))["playerCredentials"]
        self._emit("sync", self.table.match, self.seat, self.credentials, 2)
        await self._seated.wait()

    async def leave(self) -> None:
        who = {"playerID": self.seat, "credentials": self.credentials}
        await post(self.table.site.ports[0], f"/games/cards/{self.table.match}/leave", who)
        self.close()
        self.table.site.wires.discard(self)

    def move(self, name: str) -> None:
        move = {
            "type": name,
            "args": [self.table.site.chance.randrange(4), self.table.site.chance.randrange(6)],
            "playerID": self.seat,
            "credentials": self.credentials,
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        self._emit("update", action, self.table.ply, self.table.match, self.seat)

    def receive(self, message: bytes) -> None:
        if message.startswith(b'"update"', len(EVENT) + 1):
            self.table.heard(_decode_update(message[len(EVENT) :]).state)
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


class PeerTable:
    """boardgame.io answers no move: it is through once both players have seen it."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.match = ""
        self.ply = self._turn = self._awaited = 0
        self._seen = asyncio.Event()

    async def begin(self) -> None:
        created = await post(self.site.ports[0], "/games/cards/create", {"numPlayers": 2})
        self.match, self.ply, self._turn = created["matchID"], 0, 0
        self._players = Player(self, "0"), Player(self, "1")
        for player in self._players:
            await player.open()
            await player.join()

    async def move(self, name: str = "play") -> bool:
        self._awaited = 2
        self._seen.clear()
        self._players[self._turn].move(name)
        await self._seen.wait()
        return True

    async def end(self) -> None:
        await self.move("resign")
        for player in self._players:
            await player.leave()

    def heard(self, state: State) -> None:
        if state.ply != self.ply + 1:
            raise BenchmarkError(f"State {state.ply} came after {self.ply}.")
        self._awaited -= 1
        if self._awaited == 0:
            self.ply, self._turn = state.ply, int(state.context.current_player)
            self._seen.set()


class PeerSite(Site):
    async def settle(self) -> None:
        """It saves a move after announcing it, so wait until its CPU time stands still."""
        before = None
        while before != (before := self.meter.cpu("server")):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
