"""A player in tournaments. It learns of a board only as a page does, and never polls."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from bench.chaos.club import Member, MemberLink
from bench.chaos.cup_record import Readiness, Sighting
from bench.chaos.link import Link
from bench.chaos.player import HANG_UP_CHANCE, RETRY_SECONDS
from bench.chaos.rest import Rest
from games.interface import Json

LEAST_PLIES = 3
GIVE_UP_CHANCE = 0.3  # so that a short run sees tournaments end


class EntrantLink(MemberLink):
    on_news: Callable[[str, Json], None] | None = None

    def _take(self, frame: Json) -> None:
        if self.on_news and frame.get("e") in ("pairing", "status_changed"):
            self.on_news(frame["e"], frame["args"])
        super()._take(frame)


@dataclass
class Entrant(Member):
    """Its habit "absent" never goes to a board."""

    has_put_off: bool = True  # a turn that waited through every fault would hold up its round
    idle_until: float = math.inf  # it challenges nobody
    code: str | None = None  # of the room that it is called to
    outdated: asyncio.Event = field(default_factory=asyncio.Event)

    link_type = EntrantLink

    def __post_init__(self) -> None:
        self.name: str = self.sign_in["user"]["username"]
        self.rest = Rest(self.sign_in, self.urls, self.chance, self.record)

    async def run(self) -> None:
        async with self.rest.http, asyncio.TaskGroup() as tasks:
            tasks.create_task(super().run())
            tasks.create_task(self._keep_up())

    async def _greet(self, link: Link, url: str) -> None:
        assert isinstance(link, EntrantLink)
        link.on_news = self._hear
        await super()._greet(link, url)
        self.outdated.set()

    def _hear(self, event: str, args: Json) -> None:
        self.outdated.set()
        if event == "pairing":
            self.code, matches = args["code"], (args["match"],) if args["match"] else ()
            told = Sighting(args["tournament"], args["round"], (self.name,), self.code, matches)
            self.record.cups.sightings.add(told)
            self.record.counts["pairing events"] += 1

    async def _keep_up(self) -> None:
        while await self.outdated.wait():
            self.outdated.clear()
            code = None
            for each in (await self.rest.read("me/tournaments/"))["results"]:
                if pairing := each["you"]["pairing"]:
                    self.record.cups.sightings.add(Sighting.of(each["id"], pairing))
                    code = pairing["code"] if each["you"]["next"] in ("called", "playing") else code
            if not self.outdated.is_set():  # or else it has heard something newer
                self.code = code
                if self.link:
                    self.link.wake()

    async def _step(self, link: Link) -> None:
        room, code = link.room, self.code
        if not code or link.playing or self.unsettled or self.habit == "absent":
            await super()._step(link)
        elif not (room and room["code"] == code):
            if (await link.call("join_room", {"code": code}))["err"]:
                await self._pause(RETRY_SECONDS)
        elif "ready" in room["prompt"]:
            await self._get_ready(link, code)
        else:
            await super()._step(link)

    async def _get_ready(self, link: Link, code: str) -> None:
        readiness = Readiness(self.name, code, link.match["match"] if link.match else None)
        self.record.cups.ready_sent.add(readiness)
        answer = await link.call("ready", hang_up=self.chance.random() < 5 * HANG_UP_CHANCE)
        if answer["err"]:
            await self._pause(RETRY_SECONDS)
        elif link.playing or (link.seat and link.seat["ready"]):  # or else it came too late
            self.record.cups.ready_in_time.add(readiness)

    def _gives_up(self, match: Json) -> bool:
        return bool(match["ply"] >= LEAST_PLIES and self.chance.random() < GIVE_UP_CHANCE)
