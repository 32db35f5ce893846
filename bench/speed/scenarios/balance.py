"""How soon a balance report on 60 cards answers, and whether it slows people's matches."""

import asyncio
import csv
from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import httpx

from bench.speed import beside
from bench.speed.options import Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.servers import rows_on_one_stack
from bench.speed.site import meanwhile
from tests.support.serve import ROOT

CARDS = 60
HEROES = ("Druid", "Shaman", "")
STRONG = {"name": "Planted Giant", "type": "creature", "cost": "1", "attack": "6", "life": "6"}
WEAK = {"name": "Planted Snail", "type": "creature", "cost": "9", "attack": "1", "life": "1"}
POLL_SECONDS = 2.5  # as the page does
FIRST_ANSWER_SECONDS = 60
MOST_WINDOWS = 15


@dataclass
class Followed:
    """Seconds from the request until the report first had each thing, and its latest state."""

    asked_at: float
    report: Any
    seconds: dict[str, float] = field(default_factory=dict)


def planted_set() -> list[dict[str, str]]:
    """Two of the core set's heroes with their skills and tokens, and two unfair cards."""
    with (ROOT / "decks/core/cards.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["hero"] in HEROES]
    for_decks = [row for row in rows if row["type"] in ("creature", "spell")]
    return [*for_decks[: CARDS - 2], STRONG, WEAK, *(row for row in rows if row not in for_decks)]


def names_both_first(findings: Any) -> bool:
    ends = [
        (card["name"], card["verdict"]) for card in (findings["cards"][0], findings["cards"][-1])
    ]
    return ends == [(STRONG["name"], "too_strong"), (WEAK["name"], "too_weak")]


MILESTONES: dict[str, Callable[[Any], bool]] = {
    "first": lambda report: report["findings"],
    "named": lambda report: report["findings"] and names_both_first(report["findings"]),
    "done": lambda report: report["state"] == "done",
}


async def _publish(api: httpx.AsyncClient) -> str:
    draft = (await api.post("drafts/", json={})).raise_for_status().json()
    rows = [{"row": row, **cells} for row, cells in enumerate(planted_set(), 2)]
    (await api.patch(f"drafts/{draft['id']}/", json={"rows": rows})).raise_for_status()
    (await api.post(f"drafts/{draft['id']}/publish/", json={})).raise_for_status()
    return f"sets/{draft['id']}/balance/"


async def _follow(api: httpx.AsyncClient, route: str, followed: Followed) -> None:
    while True:
        await asyncio.sleep(POLL_SECONDS)
        followed.report = (await api.get(route)).raise_for_status().json()["report"]
        for name, is_reached in MILESTONES.items():
            if is_reached(followed.report):
                followed.seconds.setdefault(name, perf_counter() - followed.asked_at)


async def measure(site: RestoredSite, options: Options) -> Row:
    await site.store(options.matches, 1)
    await site.grow_to(options.matches)
    signed_in = {"Authorization": f"Bearer {site.unseated.pop().token}"}
    address = f"http://127.0.0.1:{site.ports[0]}/api/v1/"
    async with httpx.AsyncClient(
        base_url=address, headers=signed_in, trust_env=False, timeout=60
    ) as api:
        route = await _publish(api)
        alone = await beside.moves_alone(site, options)
        asked_at = perf_counter()
        followed = Followed(asked_at, (await api.post(route)).raise_for_status().json()["report"])
        async with meanwhile(_follow(api, route, followed)):
            slowed = await beside.moves_until(
                lambda: "done" in followed.seconds, MOST_WINDOWS, site, options
            )
    report, first = followed.report, followed.seconds.get("first")
    return {
        "First answer s": number(first),
        "Must, first answer": verdict(first or float("inf"), FIRST_ANSWER_SECONDS, " s"),
        "Both planted cards named first, s": number(followed.seconds.get("named")),
        "Done s": number(followed.seconds.get("done")),
        "Games": f"{report['games']:,} of {report['games_planned']:,}",
        **beside.compared(alone, slowed, "the report"),
    }


def beside_live_matches(options: Options) -> str:
    rows = rows_on_one_stack(measure, options)
    return section(f"{options.matches:,} matches beside a balance report", rows)
