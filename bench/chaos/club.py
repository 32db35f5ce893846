"""Players who challenge each other, take offers, and play several slow matches beside a live one.

They learn of a turn only from `your_turn`, or from `my_matches` after `hello`.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any
from uuid import uuid4

from websockets.asyncio.client import ClientConnection

from bench.chaos.link import Link, new_number
from bench.chaos.parties import TURN_SECONDS, Call, Party
from bench.chaos.player import HANG_UP_CHANCE, RETRY_SECONDS, Player
from bench.chaos.record import Frame, Reading, Record, Request, Visit, now
from games.interface import Json

MEMBERS = 4
MATCHES_AT_ONCE = 10  # slow ones, in one club
IDLE_SECONDS = (0.5, 1.5)  # between two things that a member proposes or looks for
CANCEL_CHANCE = 0.3  # at once, so that it races the acceptance
DECLINE_CHANCE = 0.15
LIVE_CHANCE = 0.15


class MemberLink(Link):
    """It keeps slow matches and challenges apart from the room."""

    def __init__(
        self, socket: ClientConnection, username: str, patience: float, record: Record
    ) -> None:
        super().__init__(socket, username, patience, record)
        self.visit: Visit | None = None  # once it has read its lists
        self.open: dict[str, Json] = {}
        self.to_open: dict[str, None] = {}  # in the order in which they were told
        self.to_answer: dict[int, None] = {}
        self.to_join: set[str] = set()
        self._numbers: dict[str, int] = {}
        self._aside = False

    async def call_aside(self, name: str, args: Json | None = None, **options: Any) -> Json:
        """Whatever its answer has, it is not about the socket's room."""
        self._aside = True
        answer = await self.call(name, args, **options)
        self._aside = False
        return answer

    def hear_of_turn(self, match: str) -> None:
        self.record.club.told.append((now(), self.username, match))
        self.record.club.matches.add(match)
        self.to_open[match] = None

    def hear_of_challenge(self, challenge: Json) -> None:
        if challenge["status"] == "open" and challenge["to"] == self.username:
            self.to_answer[challenge["id"]] = None
        elif challenge["status"] == "accepted" and challenge["code"]:
            self.to_join.add(challenge["code"])

    def _take(self, frame: Json) -> None:
        event, args = frame.get("e"), frame.get("args") or frame["ret"]
        if self.visit:
            self.visit.until = now()
        if event is None and self._aside:
            if isinstance(args.get("match"), dict):
                self._see_slow("snapshot", args["match"])
            self._answers.put_nowait(frame)
        elif event in ("game_event", "game_over", "clock_changed") and args["match"] in self.open:
            self._see_slow(event, args)
        else:
            if event == "your_turn":
                self.hear_of_turn(args["match"])
            elif event == "challenge":
                self.hear_of_challenge(args["challenge"])
            super()._take(frame)

    def _see_slow(self, kind: str, args: Json) -> None:
        name = args["match"]
        if name not in self.open:  # whoever opens it again has missed what happened in between
            self._numbers[name] = new_number()
        self.open[name] = self.open.get(name, {}) | args
        if kind != "clock_changed":
            self.record.frames.append(Frame.of(self._numbers[name], self.username, kind, args))
        if args.get("result"):
            self.record.club.ended.add(name)


class Club(Party):
    """Its live matches begin from challenges too."""

    registered = True

    def __init__(self, games: Sequence[Json], names: Sequence[str]) -> None:
        super().__init__(games[0], *["steady"] * len(names))
        self.games, self.names = games, names
        self.matches: set[str] = set()  # the slow ones that are being played, or were

    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        assert isinstance(link, MemberLink)
        room = link.room
        if room and link.match:
            link.to_join.discard(room["code"])
        if link.playing or not link.to_join:
            return None
        code = min(link.to_join)  # as everybody does, so that two always meet
        if not room or room["code"] != code:
            return "join_room", {"code": code}
        return ("ready", {}) if "ready" in room["prompt"] else None

    def terms(self, chance: Random, live: bool) -> Json:
        self.game = chance.choice(self.games)
        clock = {"turn_seconds": TURN_SECONDS} if live else {"turn_days": chance.randint(1, 3)}
        options = clock | {"rated": chance.random() < 0.5}
        return {"game": self.game["name"], "options": options} | self._choice(chance)


@dataclass
class Member(Player):
    party: Club
    request: Request | None = None  # until it is answered
    put_off: str | None = None  # a turn that waits through every fault
    has_put_off: bool = False
    idle_until: float = 0.0

    link_type = MemberLink

    @property
    def resting(self) -> bool:
        club = self.record.club
        return super().resting and not self.request and club.matches <= club.ended

    async def _step(self, link: Link) -> None:
        assert isinstance(link, MemberLink)
        room_match = link.match if link.playing else None
        if self.unsettled or (room_match and room_match["turn"] == room_match["seat"]):
            await super()._step(link)
        elif not link.visit:
            await self._read_lists(link)
        elif self.request:
            await self._ask(link, self.request)
        elif link.to_answer and not self.going_home:
            self._answer(link)
        elif time.monotonic() > self.idle_until and not self.going_home:
            await self._look_for_a_match(link)
        elif self._way_to_a_match(link):
            await super()._step(link)
        elif link.open:
            await self._play_on(link, next(iter(link.open.values())))
        elif name := self._next_to_open(link):
            await self._open(link, name)
        else:
            await super()._step(link)

    async def _read_lists(self, link: MemberLink) -> None:
        since = now()
        matches, challenges = [await link.call_aside(f) for f in ("my_matches", "challenges")]
        if matches["err"] or challenges["err"]:
            await self._pause(RETRY_SECONDS)
            return
        for match in matches["ret"]["matches"]:
            if "turn_days" in match["options"] and match["turn"] == match["seat"]:
                link.hear_of_turn(match["match"])
        link.to_open |= dict.fromkeys(match["match"] for match in matches["ret"]["finished"])
        for challenge in challenges["ret"]["challenges"]:
            link.hear_of_challenge(challenge)
        link.visit = Visit(link.username, since, now())
        self.record.club.visits.append(link.visit)

    def _next_to_open(self, link: MemberLink) -> str | None:
        if link.to_open and not self.has_put_off:
            self.put_off, self.has_put_off = next(iter(link.to_open)), True
        return next((m for m in link.to_open if m != self.put_off or self.going_home), None)

    async def _open(self, link: MemberLink, name: str) -> None:
        del link.to_open[name]  # first, since the next turn may be told at any moment
        answer = await link.call_aside("open_match", {"match": name})
        if answer["err"]:
            link.to_open[name] = None
            await self._pause(RETRY_SECONDS)
        elif name != self.put_off:
            self.party.matches.add(name)
        elif (match := answer["ret"]["match"])["result"] is None:
            reading = Reading(name, match["ply"], now(), match["clock"]["remaining_ms"])
            self.record.club.readings.append(reading)

    async def _play_on(self, link: MemberLink, match: Json) -> None:
        which = {"match": match["match"]}
        if match["turn"] == match["seat"]:
            await self._choose(link, match)
            return
        await link.call_aside("mark_seen", which | {"ply": match["ply"]})
        await link.call_aside("close_match", which)
        del link.open[match["match"]]

    def _answer(self, link: MemberLink) -> None:
        which = next(iter(link.to_answer))
        del link.to_answer[which]
        declines = self.chance.random() < DECLINE_CHANCE
        self._begin("cancel_challenge" if declines else "accept_challenge", {"id": which}, which)

    async def _look_for_a_match(self, link: MemberLink) -> None:
        chance, club = self.chance, self.party
        self.idle_until = time.monotonic() + chance.uniform(*IDLE_SECONDS)
        other = {"username": chance.choice([n for n in club.names if n != link.username])}
        if not (link.playing or link.to_join) and chance.random() < LIVE_CHANCE:
            self._begin("challenge", other | club.terms(chance, live=True))
        elif len(club.matches - self.record.club.ended) < MATCHES_AT_ONCE:
            listed = (await link.call_aside("rooms"))["ret"].get("offers", [])
            if offers := [o for o in listed if o["from"] != link.username]:
                self._begin("join_room", {"code": offers[0]["code"]}, offers[0]["id"])
            elif chance.random() < 0.5:
                self._begin("challenge", other | club.terms(chance, live=False))
            else:
                self._begin("create_room", {"public": True} | club.terms(chance, live=False))

    def _begin(self, call: str, args: Json, challenge: int | None = None) -> None:
        self.request = Request(self.sign_in["user"]["username"], call, args, uuid4().hex, challenge)
        self.record.club.requests.append(self.request)

    async def _ask(self, link: MemberLink, request: Request) -> None:
        request.sends += 1
        hang_up = self.chance.random() < 10 * HANG_UP_CHANCE
        answer = await link.call_aside(request.call, request.args, key=request.key, hang_up=hang_up)
        if answer["err"] >= 500:
            await self._pause(RETRY_SECONDS)
            return
        self.request = None
        if answer["err"]:
            return
        request.acknowledge(answer["ret"])
        if request.match:
            self.record.club.matches.add(request.match)
        if request.proposes and self.chance.random() < CANCEL_CHANCE:
            await self._pause(RETRY_SECONDS)
            self._begin("cancel_challenge", {"id": request.challenge}, request.challenge)
