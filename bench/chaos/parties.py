"""The ways in which players find their next match.

Each step is judged from the room as it is, since a call that met silence may take effect later.
"""

from abc import ABC, abstractmethod
from random import Random

from bench.chaos.link import Link
from games.interface import BOT_LEVELS, Json

TURN_SECONDS = 5
REMATCH_CHANCE = 0.6
RETRY_CHANCE = 0.5
WANDER_CHANCE = 0.5

Call = tuple[str, Json]


class Party(ABC):
    """`habits` has one for each player, the leader's first."""

    registered = False

    def __init__(self, game: Json, *habits: str) -> None:
        self.game = game
        self.habits = habits
        self.code: str | None = None  # of the room that they meet in
        self._answers: dict[str, bool] = {}

    @abstractmethod
    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        """For player number `index`, who has no move to make."""

    def refused(self, code: str) -> None:
        if code == "room_not_found":
            self.code = None

    def _choice(self, chance: Random) -> Json:
        if self.game["uses_decks"]:
            return {"deck": chance.choice(self.game["starter_decks"])}
        return {"hero": chance.choice(self.game["heroes"])["name"]} if self.game["heroes"] else {}

    def _create(self, chance: Random) -> Call:
        own = {name: chance.choice(values) for name, values in self.game["choices"].items()}
        options = own | {"turn_seconds": TURN_SECONDS}
        return "create_room", {"game": self.game["name"], "options": options} | self._choice(chance)

    def _add_bot(self, chance: Random) -> Call:
        return "add_bot", {"level": chance.choice(BOT_LEVELS)} | self._choice(chance)

    def _once(self, match: Json, wish: bool) -> bool:
        return self._answers.setdefault(match["match"], wish)


class Friends(Party):
    """They stay together from room to room, and bots take the seats that are left."""

    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        room, seat, match = link.room, link.seat, link.match
        if link.playing or (room and room["status"] == "playing"):
            return None
        if index == 0:
            again = not match or self._once(match, chance.random() < REMATCH_CHANCE)
            if not (room and seat and again):
                return self._create(chance)
            self.code = room["code"]
            if len(self.habits) == 1 and "add_bot" in room["prompt"]:
                return self._add_bot(chance)
        elif not (room and seat) or room["code"] != self.code:
            if seat and not match:
                return "leave_room", {}
            return ("join_room", {"code": self.code} | self._choice(chance)) if self.code else None
        return None if seat["ready"] or not match else ("ready", {})


class Retrier(Friends):
    """Plays a bot, and tries the first match and half the later ones again, from any move."""

    def __init__(self, game: Json) -> None:
        super().__init__(game, "steady")
        self._retries: dict[str, bool] = {}

    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        match, room = link.match, link.room
        if match and room and not link.playing and room["status"] != "playing" and match["ply"]:
            wish = not self._retries or chance.random() < RETRY_CHANCE
            if self._retries.setdefault(match["match"], wish):
                place = {"ply": chance.randrange(match["ply"]), "seat": chance.randrange(2)}
                level = chance.choice(BOT_LEVELS)
                return "try_again", {"match": match["match"], "level": level} | place
        return super().next_call(link, index, chance)


class Strangers(Party):
    """They queue, and are rated."""

    registered = True

    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        if link.playing or link.queued or (link.room and link.room["status"] == "playing"):
            return None
        return "queue", {"game": self.game["name"]} | self._choice(chance)


class Learner(Party):
    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        busy = link.playing or (link.room and link.room["status"] == "playing")
        return None if busy else ("start_level", {"level": 1})


class Table(Party):
    """An open table with a bot. A wanderer who is out of a match may try the neighbours' table."""

    neighbour: "Table"

    def next_call(self, link: Link, index: int, chance: Random) -> Call | None:
        room, seat = link.room, link.seat
        if not (room and seat):
            if self.code:
                return "join_room", {"code": self.code}
            return self._create(chance) if index == 0 else None
        if index == 0:
            self.code = room["code"]
        if seat["playing"]:
            return None
        wanders = self.habits[index] == "wanderer"
        elsewhere = self.neighbour.code if wanders and room["code"] == self.code else self.code
        if elsewhere not in (None, room["code"]):
            dropped_out = link.playing and link.match and link.match["seat"] is not None
            if not wanders:
                return "leave_room", {}
            if (
                link.match
                and dropped_out
                and self._once(link.match, chance.random() < WANDER_CHANCE)
            ):
                return "join_room", {"code": elsewhere}
        if "add_bot" in room["prompt"] and not any(s and s["bot"] for s in room["seats"]):
            return self._add_bot(chance)
        return ("ready", {}) if "ready" in room["prompt"] else None


def twelve(games: dict[str, Json]) -> list[Party]:
    names = "elemental", "heroes", "jinhua", "warbands"
    elemental, heroes, jinhua, warbands = (games[name] for name in names)
    left = Table(jinhua, "steady", "wanderer", "racer")
    right = Table(jinhua, "steady", "wanderer", "sleeper")
    left.neighbour, right.neighbour = right, left
    return [
        Friends(elemental, "sleeper", "steady"),
        Friends(heroes, "racer", "steady"),
        left,
        right,
        Strangers(elemental, "steady", "steady"),
        Strangers(heroes, "steady", "steady"),
        Retrier(elemental),
        Retrier(heroes),
        Learner(elemental, "steady"),
        Friends(warbands, "racer", "steady"),
        Strangers(warbands, "steady", "steady"),
        Retrier(warbands),
    ]
