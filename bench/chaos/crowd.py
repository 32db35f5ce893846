"""All the players, in a thread of their own, so that the faults can block."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import chain, count, islice
from random import Random
from typing import Any

from bench.chaos.club import MEMBERS, Club, Member
from bench.chaos.entrant import Entrant
from bench.chaos.organiser import PROGRAMME, Organiser, Terms
from bench.chaos.parties import twelve
from bench.chaos.player import Player
from bench.chaos.record import Record, now
from bench.chaos.rest import Rest
from bench.chaos.reviewer import Reviewer
from bench.chaos.rush import Rush
from games.interface import Json
from tests.support.client import Client, sign_up
from tests.support.serve import ServeProcess

LONGEST_WAIT_SECONDS = 30
REVIEWERS = 2  # as many as the site works on at once
# Most give up on a silent socket quickly. The rest are still there when a frozen server wakes.
PATIENCE_SECONDS = (2, 4, 12)


class Crowd:
    def __init__(
        self, urls: list[str], parties: int, seed: int, record: Record, rush: Rush
    ) -> None:
        self.record, self.rush = record, rush
        self.players: list[Player] = []
        with closing(Client(urls[0])) as visitor:
            games = {game["name"]: game for game in visitor.call("games")["games"]}
            starters = visitor.api("GET", "sets/core/").json()["decks"]
        games["warbands"]["starter_decks"] = [deck["id"] for deck in starters]
        endless = chain.from_iterable(twelve(games) for _ in count())
        for number, party in enumerate(islice(endless, parties)):
            patience = PATIENCE_SECONDS[number % len(PATIENCE_SECONDS)]
            for index, habit in enumerate(party.habits):
                sign_in = sign_up(urls[0], f"p{number}-{index}" if party.registered else None)
                for tab in range(2 if habit == "wanderer" else 1):
                    chance = Random(f"{seed} {number} {index} {tab}")
                    player = Player(dict(sign_in), party, index, patience, urls, chance, record)
                    self.players.append(player)
        duels = [games[name] for name in ("elemental", "heroes", "warbands")]
        for number in range(parties // 12):
            club = Club(duels, [f"m{number}-{index}" for index in range(MEMBERS)])
            for index, name in enumerate(club.names):
                patience = PATIENCE_SECONDS[index % len(PATIENCE_SECONDS)]
                sign_in, chance = sign_up(urls[0], name), Random(f"{seed} {name}")
                self.players.append(Member(sign_in, club, index, patience, urls, chance, record))
        self._regulars = len(self.players)
        self.organisers = [
            self._organise(terms, games[terms.game], f"t{number}", urls, seed)
            for number, terms in enumerate(PROGRAMME)
        ]
        sign_ins = [player.sign_in for player in self.players]
        self._reviewers = [
            Reviewer(sign_ins, urls, Random(f"{seed} r{n}"), record) for n in range(REVIEWERS)
        ]
        self._everybody: list[Player | Organiser] = [*self.players, *self.organisers]

    def _organise(
        self, terms: Terms, game: Json, name: str, urls: list[str], seed: int
    ) -> Organiser:
        club, entrants = Club([game], []), []
        club.habits = terms.habits
        for index in range(len(terms.habits)):
            sign_in = sign_up(urls[0], f"{name}-{index}" if terms.rated else None)
            patience = PATIENCE_SECONDS[index % len(PATIENCE_SECONDS)]
            chance = Random(f"{seed} {name} {index}")
            entrants.append(Entrant(sign_in, club, index, patience, urls, chance, self.record))
        self.players += entrants
        rest = Rest(sign_up(urls[0], f"{name}-host"), urls, Random(f"{seed} {name}"), self.record)
        return Organiser(terms, rest, entrants)

    def __enter__(self) -> "Crowd":
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._play())
        self._thread = ThreadPoolExecutor(1)
        self._running = self._thread.submit(self._loop.run_until_complete, self._task)
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.shutdown()
        self._loop.close()

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def names_on(self, server: ServeProcess) -> frozenset[str]:
        links = [player.link for player in self.players if player.url == server.url]
        return frozenset(link.username for link in links if link)

    def drop_sockets(self) -> None:
        for player in self.players:
            if link := player.link:
                self._loop.call_soon_threadsafe(link.drop)

    def wait_for(self, what: str, happened: Callable[[], bool], lasting: float = 0) -> bool:
        """Wait until `happened` has held for `lasting` seconds, or write down that it did not."""
        began = since = time.monotonic()
        while time.monotonic() < began + LONGEST_WAIT_SECONDS:
            if self._running.done():
                self._running.result()  # raises what ended a player
            if not happened():
                since = time.monotonic()
            elif time.monotonic() - since >= lasting:
                return True
            time.sleep(0.05)
        self.record.stalls.append(f"waited {LONGEST_WAIT_SECONDS} s in vain for {what}")
        return False

    def wait_for_play(self, when: str) -> bool:
        counts = self.record.counts
        enough = counts["acknowledged moves"] + self._regulars
        return self.wait_for(f"moves {when}", lambda: counts["acknowledged moves"] >= enough)

    def wait_for_tournaments(self) -> None:
        """Until each organiser's first has been played to its end."""
        for organiser in self.organisers:
            while not organiser.has_held_one:
                moved_on = partial(organiser.has_news_since, now())
                if not self.wait_for("a tournament to move on", moved_on):
                    return

    def stop_asking_for_reviews(self) -> None:
        """After the last fault, so that a dead process's lease runs out while play goes on."""
        for reviewer in self._reviewers:
            reviewer.going_home = True

    def go_home(self) -> None:
        self.stop_asking_for_reviews()
        for each in self._everybody:
            each.going_home = True
        # A match that has just begun on another process may take a second to be announced.
        self.wait_for(
            "every player to hear that their match or tournament is over",
            lambda: all(each.resting for each in self._everybody),
            lasting=2.5,
        )
        self.wait_for("the last reviews", lambda: all(each.resting for each in self._reviewers))

    async def _play(self) -> None:
        with suppress(asyncio.CancelledError):
            async with asyncio.TaskGroup() as tasks:
                for each in self._everybody:
                    tasks.create_task(each.run())
                for reviewer in self._reviewers:
                    tasks.create_task(reviewer.run())
