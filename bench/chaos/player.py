"""A well-behaved client. It knows no game: every move comes from `prompt`."""

import asyncio
import time
from dataclasses import dataclass
from random import Random
from typing import ClassVar

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bench.chaos.checks import GRACE_MS
from bench.chaos.link import PING_SECONDS, Link
from bench.chaos.parties import Call, Party
from bench.chaos.record import GIVE_UP, Move, Record, now
from games.interface import Json
from tests.support.client import api

THINKING_SECONDS = (0.05, 0.45)
RETRY_SECONDS = (0.1, 0.4)
# These two are the browser's: the pause doubles with each failure to connect, up to ten times.
MOST_BACKOFF = 10
GREETING_SECONDS = 8
HANG_UP_CHANCE = 0.01  # between sending a move and its answer
GIVE_UP_CHANCE = 0.015
OUT_OF_TURN_CHANCE = 0.03
RACE_SECONDS = (-0.03, 0.03)  # around the deadline


async def refresh(sign_in: Json, url: str) -> None:
    """A long run outlasts an access token."""
    body = {"refresh": sign_in["refresh"]}
    response = await asyncio.to_thread(api, url, "POST", "auth/refresh/", body)
    sign_in |= response.json() if response.is_success else {}


@dataclass
class Player:
    sign_in: Json
    party: Party
    index: int  # in the party
    patience: float  # seconds, with a silent socket
    urls: list[str]
    chance: Random
    record: Record
    link: Link | None = None  # once `hello` is answered
    url: str = ""  # of that link
    unsettled: Move | None = None
    failures: int = 0  # since the last `hello` that was answered
    going_home: bool = False

    link_type: ClassVar[type[Link]] = Link

    @property
    def habit(self) -> str:
        """A "sleeper" lets turns run out, and a "racer" moves just as they do."""
        return self.party.habits[self.index]

    @property
    def resting(self) -> bool:
        link = self.link
        if link is None or link.playing or link.queued or self.unsettled:
            return False
        return not link.room or link.room["starts_in_ms"] is None

    async def run(self) -> None:
        url = self.chance.choice(self.urls)
        while True:
            try:
                await self._visit(url)
            except* (OSError, WebSocketException, httpx.TransportError):
                url = self.chance.choice([other for other in self.urls if other != url] or [url])
            backoff = min(2**self.failures, MOST_BACKOFF)
            await asyncio.sleep(backoff * self.chance.uniform(*RETRY_SECONDS))
            self.failures += 1

    async def _visit(self, url: str) -> None:
        address = url.replace("http", "ws", 1) + "/ws/v1/"
        socket = await connect(
            address,
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=self.patience,
        )
        username = self.sign_in["user"]["username"]
        link = self.link_type(socket, username, GREETING_SECONDS, self.record)
        self.record.counts["sockets opened"] += 1
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(link.listen())
                await self._greet(link, url)
                self.link, self.failures, link.patience = link, 0, self.patience
                self.url = url
                self.record.greetings.append((now(), link.username))
                while True:
                    await self._step(link)
        finally:
            self.link = None
            link.drop()

    async def _greet(self, link: Link, url: str) -> None:
        while status := (await link.call("hello", {"token": self.sign_in["access"]}))["err"]:
            if status == 401:
                await refresh(self.sign_in, url)
            await self._pause(RETRY_SECONDS)

    async def _step(self, link: Link) -> None:
        if self.unsettled:
            await self._send(link, self.unsettled)
        elif link.playing and link.match and self._wants_to_move(link.match):
            await self._choose(link, link.match)
        elif call := self._way_to_a_match(link):
            answer = await link.call(*call)
            if answer["err"]:
                self.party.refused(answer["ret"]["code"])
                await self._pause(RETRY_SECONDS)
                if not link.playing:
                    await link.call("look")
            elif call[0] in ("queue", "leave_queue"):
                link.queued = call[0] == "queue" and not link.playing
        elif not await link.news():
            # Never `look`: that would cover for an event that the server failed to send.
            await link.call("ping")

    def _wants_to_move(self, match: Json) -> bool:
        eager = self.going_home or self.chance.random() < OUT_OF_TURN_CHANCE
        return bool(match["prompt"]) and (eager or match["turn"] == match["seat"])

    async def _choose(self, link: Link, match: Json) -> None:
        if self.going_home:
            action = GIVE_UP
        else:
            await self._pause(THINKING_SECONDS)
            slow = self.habit in ("sleeper", "racer") and match["turn"] == match["seat"]
            if slow and not await self._dawdle(link, match):
                return
            action = GIVE_UP if self._gives_up(match) else self.chance.choice(match["prompt"])
        self.unsettled = Move(match["match"], match["seat"], match["ply"], action)
        self.record.moves.append(self.unsettled)

    def _gives_up(self, match: Json) -> bool:
        """Not at once, for which the queue would keep them waiting."""
        return bool(self.chance.random() < GIVE_UP_CHANCE and match["ply"] > 10)

    async def _dawdle(self, link: Link, match: Json) -> bool:
        """Let the clock run down. True if it is time to move after all."""
        offset = GRACE_MS / 1000 + self.chance.uniform(*RACE_SECONDS)
        while (latest := link.match) and not self.going_home:
            if (latest["match"], latest["ply"]) != (match["match"], match["ply"]):
                break
            deadline = link.clock_read_at + latest["clock"]["remaining_ms"] / 1000 + offset
            left = deadline - time.monotonic()
            if self.habit == "racer" and left < PING_SECONDS:
                await asyncio.sleep(left)
                self.record.counts["moves sent at the deadline"] += 1
                return True
            if not await link.news(PING_SECONDS / 2):
                await link.call("ping")
        return False

    async def _send(self, link: Link, move: Move) -> None:
        args: Json
        if move.action == GIVE_UP:
            name, args = "give_up", {"match": move.match}
        else:
            name, args = "game_event", move.action | {"match": move.match, "ply": move.seen_ply}
        move.unanswered += 1
        answer = await link.call(name, args, hang_up=self.chance.random() < HANG_UP_CHANCE)
        if answer["err"] >= 500:
            await self._pause(RETRY_SECONDS)
            return
        move.unanswered -= 1
        self.unsettled = None
        if answer["err"]:
            move.refusal = answer["ret"]["code"]
        else:
            move.acknowledged, move.ply = True, answer["ret"].get("ply")
            self.record.counts["acknowledged moves"] += 1

    def _way_to_a_match(self, link: Link) -> Call | None:
        if self.going_home:
            return ("leave_queue", {}) if link.queued else None
        return self.party.next_call(link, self.index, self.chance)

    async def _pause(self, seconds: tuple[float, float]) -> None:
        await asyncio.sleep(self.chance.uniform(*seconds))
