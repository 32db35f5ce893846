"""Holds one tournament after another for the same players, and watches each to its end."""

import asyncio
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from bench.chaos.cup_record import Cup, Sighting
from bench.chaos.entrant import Entrant
from bench.chaos.parties import TURN_SECONDS
from bench.chaos.record import now
from bench.chaos.rest import Rest
from games.interface import Json

SHORTEST_SECONDS = 5  # of a break, and of the time to show up
POLL_SECONDS = 1
FORMATS = ("swiss", "round_robin", "knockout")


class Terms(NamedTuple):
    """Of an organiser's first tournament. If it `varies`, the rest draw a format and a length."""

    game: str
    format: str
    best_of: int
    habits: tuple[str, ...]  # "late" enters in the first round, and "quitter" leaves in the second
    slow: bool = False
    rated: bool = False
    bot: str | None = None
    varies: bool = True


PROGRAMME = (
    Terms("elemental", "swiss", 1, ("steady",) * 3 + ("absent", "late"), rated=True, varies=False),
    Terms("heroes", "knockout", 3, ("steady",) * 2, bot="easy"),
    Terms("warbands", "round_robin", 1, ("steady", "steady", "quitter"), slow=True, rated=True),
    Terms("elemental", "swiss", 3, ("steady",) * 3, slow=True, bot="normal"),
)
SWISS_ROUNDS = 3


class Organiser:
    def __init__(self, terms: Terms, rest: Rest, entrants: Sequence[Entrant]) -> None:
        self.terms, self.rest, self.entrants = terms, rest, entrants
        self.cups: list[Cup] = []
        self.going_home = False  # then everybody withdraws, which ends a tournament early
        self.resting = False

    @property
    def has_held_one(self) -> bool:
        return bool(self.cups and self.cups[0].final)

    def has_news_since(self, moment: int) -> bool:
        return self.has_held_one or any(at > moment for cup in self.cups for at in cup.changed_at)

    async def run(self) -> None:
        terms, chance = self.terms, self.rest.chance
        async with self.rest.http:
            for number in count(1):
                await self._hold(await self._create(terms, f"Cup {number}"), terms)
                if self.going_home:
                    break
                if terms.varies:
                    terms = terms._replace(
                        format=chance.choice(FORMATS), best_of=chance.choice((1, 3))
                    )
        self.resting = True

    async def _create(self, terms: Terms, name: str) -> str:
        clock = {"turn_days": 1} if terms.slow else {"turn_seconds": TURN_SECONDS}
        body = {
            "name": name,
            "game": terms.game,
            "format": terms.format,
            "rounds": SWISS_ROUNDS,
            "best_of": terms.best_of,
            "options": clock | {"rated": terms.rated},
            "break_seconds": SHORTEST_SECONDS,
        }
        if "absent" in terms.habits:  # elsewhere, a player who is never called stalls the round
            body["show_up_seconds"] = SHORTEST_SECONDS
        while (response := await self.rest.try_once("POST", "tournaments/", body)) is None:
            for each in (await self.rest.read("me/tournaments/"))["results"]:
                if each["name"] == name:
                    return str(each["id"])
        return str(response.raise_for_status().json()["id"])

    async def _hold(self, public_id: str, terms: Terms) -> None:
        route, cup = f"tournaments/{public_id}/", Cup()
        self.rest.record.cups.held[public_id] = cup
        self.cups.append(cup)
        for entrant in self.entrants:
            if entrant.habit != "late":
                (await entrant.rest.send("PUT", route + "entry/", {})).raise_for_status()
                cup.entered.add(entrant.name)
        if terms.bot:
            (await self.rest.send("POST", route + "bots/", {"level": terms.bot})).raise_for_status()
        (await self.rest.send("POST", route + "start/")).raise_for_status()
        before = None
        while not cup.final:
            shown = await self.rest.read(route)
            pairings = [pairing for each in shown["rounds"] for pairing in each["pairings"]]
            self.rest.record.cups.sightings |= {Sighting.of(public_id, p) for p in pairings}
            if (state := (shown["status"], pairings)) != before:
                cup.changed_at.append(now())
                if self._awaits_only_the_absent(pairings):
                    cup.awaiting_absent[cup.changed_at[-1]] = 1000 * SHORTEST_SECONDS
                before = state
            if shown["status"] == "running":
                await self._come_and_go(cup, route + "entry/", shown)
                await asyncio.sleep(POLL_SECONDS)
            else:
                cup.final = shown

    def _awaits_only_the_absent(self, pairings: list[Json]) -> bool:
        absent = {entrant.name for entrant in self.entrants if entrant.habit == "absent"}
        undecided = [pairing for pairing in pairings if not pairing["outcome"]]
        return bool(undecided) and all(p["code"] and absent & set(p["players"]) for p in undecided)

    async def _come_and_go(self, cup: Cup, route: str, shown: Json) -> None:
        active = {row["username"] for row in shown["standings"] if row["status"] == "active"}
        for entrant in self.entrants:
            name = entrant.name
            if self.going_home or (entrant.habit == "quitter" and shown["round"] >= 2):
                if name in active:
                    cup.left.add(name)
                    cup.cut_short |= self.going_home
                    await entrant.rest.send("DELETE", route)
            elif entrant.habit == "late" and shown["round"] and name not in cup.late:
                cup.late.add(name)
                if (await entrant.rest.send("PUT", route, {})).is_success:
                    cup.entered.add(name)
