"""A player in a tournament, who may have its page open."""

import asyncio
import math
import re
from contextlib import suppress
from time import perf_counter

import msgspec

from bench.speed.ours import Args, Client
from bench.speed.site import Site, request
from bench.speed.wire import BenchmarkError
from tests.support.serve import ROOT

RETRY_SECONDS = 2  # as a 503 asks
_FEED = (ROOT / "static/js/tournaments/feed.js").read_text()
PER_PLAYER = {
    name: int(ms) / 1000 for name, ms in re.findall(r"const (\w+)_MS_PER_PLAYER = (\d+);", _FEED)
}


class Feed:
    """Reads a tournament again at the pace of its page."""

    def __init__(self, entrant: "Entrant", public_id: str, players: int) -> None:
        self._entrant, self._public_id, self._chance = entrant, public_id, entrant.site.chance
        self._gap, self._spread = players * PER_PLAYER["GAP"], players * PER_PLAYER["SPREAD"]
        # The pages have been open for a while, so they are out of step with each other.
        self._asked_at = perf_counter() - self._chance.uniform(0, self._gap)
        self._due_at, self._is_open, self._news = math.inf, True, asyncio.Event()
        self._following = asyncio.create_task(self._follow())

    def hear(self, event: str | None) -> None:
        moment = perf_counter() + self._chance.uniform(0, self._spread)
        if event == "tournament_changed":
            moment = max(moment, self._asked_at + self._gap * self._chance.uniform(1, 1.5))
        self._due_at = min(self._due_at, moment)
        self._news.set()

    async def close(self) -> None:
        """It waits for a read that is under way, which would otherwise slow the next round."""
        self._is_open = False
        self._news.set()
        await self._following

    async def _follow(self) -> None:
        entrant = self._entrant
        while self._is_open:
            if (early := self._due_at - perf_counter()) > 0:
                self._news.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), min(max(early, 0.001), 60))
                continue
            self._due_at, self._asked_at = math.inf, perf_counter()
            route = f"{self._public_id}/?from_round={max(1, entrant.round)}"
            entrant.statuses.append(await entrant.request("GET", route))
            if entrant.statuses[-1] != 200:
                self._due_at = perf_counter() + RETRY_SECONDS


class Entrant(Client):
    def __init__(self, site: Site, token: str) -> None:
        super().__init__(site)
        self.token = token
        self.round, self.code, self.called_at = 0, "", 0.0  # of its latest `pairing` event
        self.called = asyncio.Event()
        self.started = asyncio.Event()
        self.statuses: list[int] = []  # of its page's reads
        self._feed: Feed | None = None

    def on_event(self, name: str | None, args: Args, message: bytes) -> None:
        if self._feed and name in ("pairing", "status_changed", "tournament_changed"):
            self._feed.hear(name)
        if name == "pairing":
            told = msgspec.json.decode(message)["args"]
            if told["round"] != self.round + 1:
                raise BenchmarkError(f"Round {told['round']} was called after {self.round}.")
            self.round, self.code, self.called_at = told["round"], told["code"], perf_counter()
            self.called.set()
        elif name == "game_start":
            self.started.set()

    async def enter(self, public_id: str) -> None:
        await self.hello(self.site.ports[0], self.token)
        if (status := await self.request("PUT", f"{public_id}/entry/")) != 204:
            raise BenchmarkError(f"An entry gave {status}.")

    async def open_page(self, public_id: str, players: int) -> None:
        await self.call("open_tournament", tournament=public_id)
        self._feed = Feed(self, public_id, players)

    async def close_page(self, public_id: str) -> None:
        feed, self._feed = self._feed, None
        assert feed
        await feed.close()
        await self.call("close_tournament", tournament=public_id)

    async def request(self, method: str, route: str) -> int:
        path = f"/api/v1/tournaments/{route}"
        return (await request(self.site.ports[0], method, path, token=self.token))[0]
