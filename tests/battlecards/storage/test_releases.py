"""What a released version stored opens in this one. The files in `releases/` never change."""

import json
from functools import cache

import pytest

from battlecards.assets.files import publish
from matches.verify import verify
from tests.battlecards.storage.sites import RELEASES_FOLDER, play_on, run
from tests.support.client import PASSWORD, Client, api, eventually
from tests.support.serve import ServeProcess

RELEASES = sorted(RELEASES_FOLDER.glob("*.sql"))
OPEN = """
from tests.battlecards.storage import opening
opening.upgrade({dump!r})
print(opening.finish_reviews())
"""


def within(old, new):
    """`new` without the fields that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: within(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture(params=RELEASES, ids=lambda dump: dump.stem)
def upgraded(request, tmp_path, stack):
    then = json.loads(request.param.with_suffix(".json").read_text())
    key = then.get("secret_key", "")  # the first release's database does not remember one
    variables = {"BATTLECARDS_SECRET_KEY": key, "BATTLECARDS_STATIC_ROOT": publish().parent}
    server = ServeProcess(tmp_path, **stack, **variables)
    review_steps = int(run(server, OPEN.format(dump=str(request.param))).split()[-1])
    assert bool(review_steps) == ("waiting_review" in then)
    yield server.start(), then
    server.stop()


def check_records(reader, then):
    for route, answer in then["answers"].items():
        now = reader.api("GET", route).json()
        for rating, current in zip(answer.get("ratings", ()), now.get("ratings", ()), strict=True):
            assert current["deviation"] >= rating.pop("deviation")  # it grows with time
        assert within(answer, now) == answer, route
        if route.endswith("/replay/"):
            verify(reader.api("GET", route.replace("/replay/", "/log/")).content)
    if route := then.get("waiting_review"):
        assert reader.api("GET", route).json()["status"] == "done"


def finish_what_was_under_way(person, then):
    for turn in then.get("turns", ()):
        player, snapshot = person(turn["username"]), turn["snapshot"]
        now = player.call("open_match", match=snapshot["match"])["match"]
        assert within(snapshot, now) == snapshot
        player.call("game_event", match=now["match"], ply=now["ply"], **now["prompt"][0])
        player.call("give_up", match=now["match"])
    for name, call, arguments, outcome in then.get("calls", ()):
        person(name).send(call, **arguments)
        assert person(name).outcome() == outcome, call
    if route := then.get("running_tournament"):
        reader = person(then["players"][0])
        eventually(lambda: reader.api("GET", route).json()["status"] == "finished")


def test_people_sign_in_find_their_records_and_play_on(upgraded):
    server, then = upgraded

    @cache
    def person(name):
        login = api(server.url, "POST", "auth/login/", {"username": name, "password": PASSWORD})
        return Client(server.url, login.json())

    check_records(person(then["players"][0]), then)
    assert api(server.url, "GET", "me/", token=then["api_token"]).is_success
    sign_ins = [person(name).sign_in for name in then["players"]]
    play_on(server, sign_ins, then["snapshots"])
    finish_what_was_under_way(person, then)
