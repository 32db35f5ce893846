"""A plug-in that breaks wherever its room's option says. Three seats count to nine."""

from games.interface import Action, Event, Game, Result, turn_changed

PLACES = (
    *("nowhere", "setup", "start", "apply", "prompt", "view", "encoding", "turn"),
    *("time_out", "resign", "bot_move", "bad_bot_move", "result", "winnings", "overdraft"),
)


class Count(Action, tag="count", frozen=True):
    pass


class Brittle(Game[dict]):
    name = "brittle"
    title = "Brittle"
    rules_version = 1
    seats = 3
    actions = (Count,)
    choices = {"breaks": PLACES}

    def setup(self, lineup):
        return _unless({"breaks": lineup.options["breaks"]}, "setup")

    def start(self, seed, setup):
        return _unless(setup | {"count": 0}, "start")

    def turn(self, state):
        return "left" if _now(state, "turn") else state["count"] % 3

    def prompt(self, state, seat):
        if _now(state, "prompt"):
            raise KeyError("prompt")
        return [Count()] if seat == self.turn(state) else []

    def apply(self, state, seat, action):
        _unless(state, "apply")["count"] += 1
        return [Event({"type": "count"}), turn_changed(state["count"] % 3, state["count"])]

    def time_out(self, state):
        return self.apply(_unless(state, "time_out"), 0, Count())

    def resign(self, state, seat, reason):
        _unless(state, "resign")["count"] = 9
        return []

    def view(self, state, viewer):
        if _now(state, "view"):
            raise KeyError("view")
        return {**state, "more": object() if _now(state, "encoding") else None}

    def result(self, state):
        if any(_now(state, place) for place in ("result", "winnings", "overdraft")):
            return Result((0,), "nul\0" if _now(state, "result") else "counted")
        return Result((0,), "counted") if state["count"] == 9 else None

    def winnings(self, state):
        return {"winnings": (1, 0, 0), "overdraft": (1, -1, 0)}.get(state["breaks"], ())

    def bot_move(self, sight, level, chance, has_time):
        return None if _unless(sight.view, "bot_move")["breaks"] == "bad_bot_move" else Count()


def _now(state, place):
    return state["breaks"] == place and state["count"] > 0


def _unless(state, place):
    if state["breaks"] == place:
        raise KeyError(place)
    return state
