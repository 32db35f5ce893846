"""Adds this version's site to `releases/`: `python -m tests.battlecards.storage.make_release`.

The `.sql` file is its database. The `.json` file holds what the site answered, and what was under
way. Nothing in either may depend on the day on which the tests open them.
"""

# ruff: noqa: E402
import json
import os
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path
from random import Random

import django

# The tests' helpers import models.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.battlecards.storage.sites import RELEASES_FOLDER, run
from tests.support.balance import Designer
from tests.support.challenges import SLOW, block, challenge, id_of, offer
from tests.support.client import Client, eventually, play, sign_up, start_match
from tests.support.friends import ask, befriend
from tests.support.serve import ROOT, ServeProcess
from tests.support.tables import deal
from tests.support.tournaments import Cup

SECRET_KEY = "a key for tests, which no real site has"
CLOCK = {"turn_seconds": 600}
CENTURY_MS = 100 * 365 * 24 * 3600 * 1000
JOB_PATIENCE = 300
MUTE = """
from tests.support.moderation import Staff
Staff().decide("accounts/user/{user}", "mute", hours=0)
"""
SHORT_REPORT = """
from accounts.models import User
from decks.balance import reports
reports.MOST_GAMES = 200
reports.start(User.objects.get(pk={user}), "{set}")
"""


def done(client, method, route, body=None):
    response = client.api(method, route, body).raise_for_status()
    return response.json() if response.content else None


def finish(*players, moves=1000):
    """Plays the room's match, which the first player gives up if `moves` do not end it."""
    play(players, Random(1), moves)
    if players[0].call("look")["match"]["result"] is None:
        players[0].call("give_up")
    for player in players:
        player.event("game_over")
    return players[0].match["match"]


def begin_next(*players):
    for player in players:
        player.call("ready")
    for player in players:
        player.event("game_start")
    play(players, Random(2), moves=6)


def win_level(player):
    player.call("start_level", level=1, game="warbands_tutorial")
    player.event("game_start")
    while not player.match["result"]:
        if hint := player.match["prompt"] and player.match["view"]["level"]["hint"]:
            player.move(hint["action"])
        else:
            player.receive()
    player.event("game_over")
    player.call("leave_room")


def make_people(server, zoe, ada, ben, troll):
    befriend(zoe, ada)
    assert ask(ben, zoe) == "ok"
    troll.call("shout", text="You are all bad at this")
    block(zoe, troll)
    done(zoe, "POST", "reports/", {"username": troll.name, "reason": "abuse", "text": "Rude."})
    run(server, MUTE.format(user=id_of(troll)))
    troll.event("sanction")


def make_set(server, zoe):
    designer = Designer(zoe)
    designer.publish(rows=[{"row": 2, "cost": "3"}])
    designer.change(rows=[{"row": 3, "text": "Gaurd."}])
    done(zoe, "PATCH", f"sets/{designer.id}/", {"listed": True})
    run(server, SHORT_REPORT.format(user=id_of(zoe), set=designer.id))
    eventually(lambda: designer.read()["report"]["state"] == "done", JOB_PATIENCE)
    for set_id in ("core", designer.id):
        cards = done(zoe, "POST", f"sets/{set_id}/fill/", {"hero": "Druid", "cards": {}})["cards"]
        done(
            zoe, "POST", "decks/", {"name": "Niño", "set": set_id, "hero": "Druid", "cards": cards}
        )
    return designer.id


def make_history(zoe, ada, guest, set_id):
    """Returns the ids of two short matches."""
    win_level(zoe)
    start_match(zoe, guest, game="warbands", options=CLOCK | {"set": set_id})
    with_set = finish(zoe, guest)
    start_match(zoe, ada, game="heroes", options=CLOCK | {"rated": True})
    rated = finish(zoe, ada, moves=12)
    for match in (with_set, rated):
        zoe.call("try_again", match=match, ply=4)
        zoe.event("game_start")
        zoe.move()
        finish(zoe, moves=0)
    return with_set, rated


def make_tournaments(zoe, ada):
    """Returns the finished one, and the running one."""
    past = Cup(zoe, (zoe, ada), format="knockout")
    past.play(past.start()[0])
    past.until(lambda found: found["status"] == "finished")
    running = Cup(zoe, (zoe, ada), format="round_robin", options=SLOW, public=True)
    running.start()
    return past, running


def make_rooms(person):
    """Rooms with one match behind them and one under way. Returns their players."""
    everybody = []
    for game, names in {"heroes": ("Ben", "Cleo"), "warbands": ("Dev", "Eli")}.items():
        players = [person(name) for name in names]
        start_match(*players, game=game, options=CLOCK)
        finish(*players)
        begin_next(*players)
        everybody += players
    table = person("Flo"), person("Gus")
    code = table[0].call("create_room", game="jinhua", options=CLOCK)["code"]
    table[1].call("join_room", code=code)
    deal(table)
    finish(*table)
    deal(table)
    return [*everybody, *table]


def replay_in_brief(reader, route):
    """Every event, and the last view."""
    frames = done(reader, "GET", route)["frames"]
    return {"frames": [{"events": frame["events"]} for frame in frames[:-1]] + frames[-1:]}


def turns_of(player):
    for item in player.call("my_matches")["matches"]:
        if item["turn"] == item["seat"]:
            snapshot = player.call("open_match", match=item["match"])["match"]
            fields = ("match", "ply", "seat", "view", "prompt")
            yield {"username": player.name, "snapshot": {name: snapshot[name] for name in fields}}


def make_site(server):
    people = {}

    def person(name):
        if name not in people:
            people[name] = Client(server.url, sign_up(server.url, name))
        return people[name]

    zoe, ada, ben, troll, guest = map(person, ("Zoë", "Ada", "Ben", "Troll", None))
    make_people(server, zoe, ada, ben, troll)
    set_id = make_set(server, zoe)
    with_set, rated = make_history(zoe, ada, guest, set_id)
    review = f"matches/{rated}/review/"
    done(zoe, "POST", review)
    eventually(lambda: done(zoe, "GET", review)["status"] == "done", JOB_PATIENCE)
    past, running = make_tournaments(zoe, ada)
    others = make_rooms(person)
    ben.call("accept_challenge", id=challenge(ada, ben, game="warbands", options=SLOW)["id"])
    invited = challenge(ada, zoe, game="heroes", options=SLOW)
    offered = offer(ben, public=True)
    start_match(zoe, ada, options=CLOCK | {"best_of": 3})
    zoe.call("say", text="¡Suerte!")
    finish(zoe, ada)
    begin_next(zoe, ada)
    snapshots = [zoe.match, ada.match]

    routes = [
        *("matches/?player=Zoë", "users/Zoë/", "users/Flo/coins/", "blocks/", "decks/", review),
        *(f"drafts/{set_id}/", f"sets/{set_id}/?version=1", f"sets/{set_id}/balance/"),
        past.route,
    ]
    answers = {route: done(zoe, "GET", route) for route in routes}
    # A result can be corrected only for a week.
    del (
        answers[past.route]["prompt"],
        answers[past.route]["rounds"][0]["pairings"][0]["correctable"],
    )
    friends = done(zoe, "GET", "friends/")["results"]
    answers["friends/"] = {"results": [{"id": f["id"], "status": f["status"]} for f in friends]}
    answers[running.route] = {name: running.read()[name] for name in ("status", "rounds")}
    for player in (zoe, *others[::2]):
        for match in done(player, "GET", f"matches/?player={player.name}&status=finished")[
            "results"
        ]:
            route = f"matches/{match['id']}/replay/"
            answers[route] = replay_in_brief(zoe, route)
    then = {
        "secret_key": SECRET_KEY,
        "players": [zoe.name, ada.name],
        "api_token": done(zoe, "POST", "tokens/", {})["token"],
        "answers": answers,
        "snapshots": snapshots,
        "turns": [
            turn
            for player in (zoe, ada, *others)
            for turn in turns_of(player)
            if turn["snapshot"]["match"] != snapshots[0]["match"]
        ],
        "calls": [
            [zoe.name, "accept_challenge", {"id": invited["id"]}, "ok"],
            [ada.name, "join_room", {"code": offered["code"]}, "ok"],
            [troll.name, "shout", {"text": "Hello"}, "muted"],
        ],
        "running_tournament": running.route,
        "waiting_review": f"matches/{with_set}/review/",
    }
    done(guest, "POST", then["waiting_review"])
    return then


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    dump = RELEASES_FOLDER / f"{version}.sql"
    assert not dump.exists(), f"{dump.name} exists, and a release's site never changes."
    with tempfile.TemporaryDirectory() as folder:
        variables = {"BATTLECARDS_SECRET_KEY": SECRET_KEY, "BATTLECARDS_RATE_LIMITS": "off"}
        server = ServeProcess(folder, **variables).start()
        try:
            then = make_site(server)
        finally:
            server.kill()  # before it has worked out the last review
        with closing(sqlite3.connect(Path(folder) / "battlecards.sqlite3")) as database:
            # Open challenges and offers would lapse in a week.
            database.execute(
                "UPDATE rooms_challenge SET expires_at = expires_at + ? WHERE status = 'open'",
                [CENTURY_MS],
            )
            database.commit()
            dump.write_text("\n".join(database.iterdump()) + "\n")
    dump.with_suffix(".json").write_text(json.dumps(then, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
