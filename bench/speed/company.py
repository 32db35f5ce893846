"""People who do something other than play each other: they play bots, or sign in."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import msgspec

from bench.speed.live import PASSWORD
from bench.speed.ours import Args, Client
from bench.speed.restored import Account, RestoredSite
from bench.speed.site import Site, for_each, in_time, post

TURN_SECONDS = 5  # the shortest that a room may have, so that a slow bot does run out of time
THINK_SECONDS = 0.2, 1.0
LOGIN = "/api/v1/auth/login/"


@dataclass
class BotRecord:
    answers: list[float] = field(default_factory=list)  # in seconds, one per move of a bot
    timeouts: int = 0
    open: bool = True


class Challenger(Client):
    """Plays a bot. Each turn is one random move and `end_turn`, to keep the bot busy."""

    def __init__(self, site: Site, level: str, record: BotRecord) -> None:
        super().__init__(site)
        self.level = level
        self.record = record
        self._frames: asyncio.Queue[tuple[float, Any]] = asyncio.Queue()

    def on_event(self, name: str | None, args: Args, message: bytes) -> None:
        if name in ("game_start", "game_event"):
            self._frames.put_nowait((perf_counter(), msgspec.json.decode(message)["args"]))

    async def sit_down(self, account: Account) -> None:
        await self.hello(self.site.ports[0], account.token)
        await self.call("create_room", options={"turn_seconds": TURN_SECONDS})

    async def play(self) -> None:
        await self.call("add_bot", level=self.level)
        await self._play_match()
        while self.record.open:
            await self.call("ready")
            await self._play_match()

    async def _play_match(self) -> None:
        """Once the record closes, it still waits for the bot's turn to end."""
        seen_at, frame = await self._frames.get()
        seat, has_moved = frame["seat"], False
        while (turn := frame["turn"]) is not None and (self.record.open or turn != seat):
            if turn == seat:
                await self._move(frame, has_moved)
            since, (seen_at, frame) = seen_at, await self._frames.get()
            has_moved = turn == seat
            if turn != seat:
                self.record.answers.append(seen_at - since)
        self.record.timeouts += frame["clock"]["timeouts"][1 - seat]

    async def _move(self, frame: Any, has_moved: bool) -> None:
        await asyncio.sleep(self.site.chance.uniform(*THINK_SECONDS))
        action = {"type": "end_turn"}
        if not (has_moved and action in frame["prompt"]):
            action = self.site.chance.choice(frame["prompt"])
        await self.call("game_event", ply=frame["ply"], **action)


@asynccontextmanager
async def bot_games(site: RestoredSite, levels: Sequence[str]) -> AsyncIterator[BotRecord]:
    """One game per level. The block begins when there have been as many answers as games."""
    record = BotRecord()
    challengers = [Challenger(site, level, record) for level in levels]
    await for_each(challengers, lambda challenger: challenger.sit_down(site.unseated.pop()))
    games = asyncio.gather(*(challenger.play() for challenger in challengers))

    async def under_way() -> None:
        while len(record.answers) < len(levels) and not games.done():  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    try:
        await in_time(under_way())
        yield record
        record.open = False
        await in_time(games)
    finally:
        games.cancel()


async def log_in(site: Site, account: Account) -> str:
    credentials = {"username": account.username, "password": PASSWORD}
    return str((await post(site.ports[0], LOGIN, credentials))["access"])
