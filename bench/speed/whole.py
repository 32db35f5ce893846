"""Whole matches: new sockets, `hello`, a room, the moves, a resignation, and leaving."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

import msgspec

from bench.speed.page import Browser, Page, RefusedError
from bench.speed.restored import RestoredSite

MOVES = 60
TOO_LATE = ("stale_ply", "no_match")


class Table(Protocol):
    """Two people who play one match after another, on Battlecards or on the peer."""

    async def begin(self) -> None: ...

    async def move(self) -> bool:
        """Returns once the move is answered and both have seen it. False if the match is over."""

    async def end(self) -> None: ...


class OurTable:
    def __init__(self, browser: Browser, ports: tuple[int, int], tokens: tuple[str, str]) -> None:
        self._browser, self._players = browser, list(zip(ports, tokens, strict=True))
        self.pages: list[Page] = []
        self._earlier_timeouts = 0

    @classmethod
    def on(
        cls, site: RestoredSite, browser: Browser, ports: tuple[int, int] | None = None
    ) -> "OurTable":
        """Two users of `site.unseated`. If the site has two processes, one is on each."""
        tokens = site.unseated.pop().token, site.unseated.pop().token
        return cls(browser, ports or (site.ports[0], site.ports[-1]), tokens)

    @property
    def timeouts(self) -> int:
        return self._earlier_timeouts + (self.pages[0].match.timeouts if self.pages else 0)

    @property
    def playing(self) -> bool:
        return bool(self.pages) and self.pages[0].match.turn is not None

    async def begin(self, options: dict[str, int] | None = None, **room_args: str) -> None:
        self._earlier_timeouts = self.timeouts
        host, guest = self.pages = [Page(self._browser, *player) for player in self._players]
        host.open()
        room = await host.deliver("create_room", {"options": options, **room_args})
        guest.open()
        await guest.deliver("join_room", {"code": room.code})
        await self._both(lambda page: page.match.match)

    async def move(self) -> bool:
        while self.playing:
            ply = max(page.match.ply for page in self.pages)
            await self._both(lambda page: page.match.ply >= ply)  # noqa: B023
            mover = next((page for page in self.pages if page.match.prompt), None)
            if mover:
                seen = mover.match
                action = msgspec.json.decode(self._browser.chance.choice(seen.prompt))
                args = action | {"match": seen.match, "ply": seen.ply}
                try:
                    await mover.deliver("game_event", args, TOO_LATE)
                except RefusedError as refusal:
                    ran_out = refusal.code in TOO_LATE and mover.match.timeouts > seen.timeouts
                    if ran_out and self._browser.may_lose_turns:
                        continue
                    raise
                await self._both(lambda page: page.match.ply > seen.ply)  # noqa: B023
                return True
        return False

    async def end(self) -> None:
        if self.playing:
            match = {"match": self.pages[0].match.match}
            await self.pages[0].deliver("give_up", match, ("no_match",))
        await self._both(lambda page: page.match.turn is None)
        for page in reversed(self.pages):
            await page.deliver("leave_room", {})
            page.close()

    def close(self) -> None:
        for page in self.pages:
            page.close()

    async def _both(self, happened: Callable[[Page], object]) -> None:
        for page in self.pages:
            await page.until(lambda: happened(page))  # noqa: B023


async def flat_out(tables: Sequence[Table], matches: int, moves: int) -> int:
    """Play so many whole matches, each as fast as it can go. Returns the number of moves."""
    waiting, made = iter(range(matches)), 0

    async def keep_playing(table: Table, after: float) -> None:
        nonlocal made
        await asyncio.sleep(after)
        for _ in waiting:
            await table.begin()
            for _ in range(moves):
                moved = await table.move()
                made += moved
            await table.end()

    # Spread over a second, so that they are not all at the same step.
    await asyncio.gather(*(keep_playing(each, n / len(tables)) for n, each in enumerate(tables)))
    return made
