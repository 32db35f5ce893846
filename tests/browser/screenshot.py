"""Makes docs/screenshot.jpg from a real match: `python -m tests.browser.screenshot`."""

import tempfile
from pathlib import Path
from random import Random

import msgspec

from games.heroes.game import Heroes
from games.interface import Sight
from games.position import read_move
from tests.browser.chromium import chromium
from tests.browser.person import LAPTOP, Person
from tests.support.client import Client, sign_up
from tests.support.serve import ServeProcess

TARGET = Path(__file__).parents[2] / "docs" / "screenshot.jpg"
GAME = Heroes()


def sensible_move(match):
    sight = Sight(match["seat"], match["view"], [read_move(GAME, a) for a in match["prompt"]])
    return msgspec.to_builtins(GAME.bot_move(sight, "normal", Random(), lambda: True))


def worth_showing(view):
    """A winning attack, between two well-filled fields that both have a fused card."""
    if view["players"][0]["turns_without_attack"] > 1:  # the hand would be dimmed
        return None
    fields = [[card for card in side["field"] if card] for side in view["players"]]
    if all(len(cards) >= 3 and any(c.get("level", 1) > 1 for c in cards) for cards in fields):
        return next((f for f in view.get("forecast", []) if f["result"] == "attacker_wins"), None)
    return None


def find_fight(viewer, ember, willow):
    """Plays one match until Ember has such an attack, or to its end."""
    room = {"game": "heroes", "hero": "pyromancer", "options": {"turn_seconds": 180}}
    code = ember.call("create_room", **room)["code"]
    willow.call("join_room", code=code, hero="druid")
    players = (ember, willow)
    for player in players:
        player.event("game_start")
    viewer.page.goto(f"/r/{code}")
    viewer.reaches(0)
    while mover := next((player for player in players if player.match["prompt"]), None):
        if fight := worth_showing(ember.match["view"]):
            return fight
        ply = mover.move(sensible_move(mover.match))
        for player in players:
            player.reach(ply)
        viewer.reaches(ply)
    for player in players:
        player.call("leave_room")
    return None


def take(browser, url):
    viewer = Person.arrive(browser, url, LAPTOP, color_scheme="dark")
    ember, willow = Client(url, viewer.register("Ember")), Client(url, sign_up(url, "Willow"))
    while not (fight := find_fight(viewer, ember, willow)):
        pass
    viewer.slot("near", fight["attacker_index"]).click()
    viewer.slot("far", fight["target_index"]).hover()
    viewer.page.screenshot(path=TARGET, quality=80)


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        serve = ServeProcess(Path(folder))
        serve.start()
        try:
            take(browser, serve.url)
        finally:
            serve.stop()


if __name__ == "__main__":
    main()
