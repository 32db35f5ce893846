"""Has players ask for reviews of their short matches, one match at a time."""

import asyncio
from random import Random

from bench.chaos.record import Frame, Record, now
from bench.chaos.rest import Rest
from bench.chaos.review_record import Asked
from games.interface import Json

MOST_ENTRIES = 30  # a review gets only the CPU that the matches leave over
POLL_SECONDS = 1
PAUSE_SECONDS = (0.5, 2)


class Reviewer:
    def __init__(
        self, sign_ins: list[Json], urls: list[str], chance: Random, record: Record
    ) -> None:
        self.sign_ins = {each["user"]["username"]: each for each in sign_ins}
        self.rest, self.chance, self.record = Rest({}, urls, chance, record), chance, record
        self.going_home = False
        self.resting = True

    async def run(self) -> None:
        while True:
            await asyncio.sleep(self.chance.uniform(*PAUSE_SECONDS))
            if not self.going_home and (ending := self._latest_ending()):
                self.record.reviews.considered.add(ending.match)
                self.resting, self.rest.sign_in = False, self.sign_ins[ending.username]
                match = await self.rest.read(f"matches/{ending.match}/")
                if match["reviewable"] and match["plies"] <= MOST_ENTRIES:
                    await self._review(ending.match)
                self.resting = True

    def _latest_ending(self) -> Frame | None:
        considered = self.record.reviews.considered
        endings = (frame for frame in reversed(self.record.frames) if frame.kind == "game_over")
        return next((frame for frame in endings if frame.match not in considered), None)

    async def _review(self, match: str) -> None:
        route, began = f"matches/{match}/review/", now()
        asked = self.record.reviews.asked[match] = Asked()
        # As from two tabs, which may reach different processes.
        answers = await asyncio.gather(*(self.rest.send("POST", route) for _ in range(2)))
        asked.statuses = [answer.status_code for answer in answers]
        answer = answers[-1]
        while answer.is_success and answer.json()["status"] == "waiting":
            await asyncio.sleep(POLL_SECONDS)
            answer = await self.rest.send("GET", route)
        asked.waited_ms, asked.moves = now() - began, answer.json().get("moves")
