"""Steps that the tests of tournaments share."""

from tests.support.client import eventually


class Cup:
    """A tournament, reached through the API as its organiser."""

    def __init__(self, organiser, players=(), **settings):
        self.organiser = organiser
        created = organiser.api("POST", "tournaments/", {"name": "Friday cup"} | settings)
        assert created.status_code == 201, created.text
        self.id = created.json()["id"]
        self.route = f"tournaments/{self.id}/"
        self.players = {}
        for player in players:
            self.enter(player)

    def enter(self, player, **choice):
        assert outcome(player.api("PUT", self.route + "entry/", choice)) == 204
        self.players[player.name] = player

    def leave(self, player):
        assert outcome(player.api("DELETE", self.route + "entry/")) == 204

    def do(self, command, **body):
        """What the organiser asks for: its status, or its refusal's code."""
        return outcome(self.organiser.api("POST", f"{self.route}{command}/", body or None))

    def start(self):
        assert self.do("start") == 200
        return self.round(1)

    def read(self, viewer=None):
        return (viewer or self.organiser).api("GET", self.route).json()

    def until(self, check):
        return eventually(lambda: check(found := self.read()) and found)

    def round(self, number):
        """Its pairings, once each has its room, its match or its outcome."""

        def is_called(found):
            rounds = found["rounds"][number - 1 : number]
            pairings = rounds[0]["pairings"] if rounds else []
            return pairings and all(p["code"] or p["matches"] or p["outcome"] for p in pairings)

        return self.until(is_called)["rounds"][number - 1]["pairings"]

    def decided(self, pairing):
        def latest(found):
            pairings = found["rounds"][pairing["round"] - 1]["pairings"]
            return next(each for each in pairings if each["number"] == pairing["number"])

        return latest(self.until(lambda found: latest(found)["outcome"]))

    def pair(self, pairing):
        return [self.players[name] for name in pairing["players"]]

    def sit_down(self, pairing):
        """Both take their seats, and the match starts."""
        for player in self.pair(pairing):
            player.call("join_room", code=pairing["code"])
        return self.begin(pairing)

    def begin(self, pairing):
        for player in self.pair(pairing):
            player.call("ready")
        for player in self.pair(pairing):
            player.event("game_start")
        return self.pair(pairing)

    def play(self, pairing, loser=1):
        """One match, which the second player loses unless told otherwise."""
        players = self.sit_down(pairing)
        lose(players[loser], players[1 - loser])
        return self.decided(pairing)

    def end_break(self, site):
        self.until(lambda found: found["next_round_in_ms"] is not None)
        site.pass_time(self.read()["break_seconds"] + 1)

    def standings(self, *fields):
        rows = self.read()["standings"]
        return {row["username"]: tuple(row[field] for field in fields) for row in rows}


def outcome(response):
    return response.status_code if response.status_code < 400 else response.json()["code"]


def lose(loser, winner):
    loser.call("give_up")
    for player in (loser, winner):
        player.event("game_over")
