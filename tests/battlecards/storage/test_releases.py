"""What a released version stored opens in this one. The files in `releases/` never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.battlecards.storage.sites import play_on
from tests.support.client import PASSWORD, api
from tests.support.serve import ServeProcess

RELEASES = sorted(Path(__file__).with_name("releases").glob("*.sql"))


def within(old, new):
    """`new` without the fields that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: within(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture(params=RELEASES, ids=lambda dump: dump.stem)
def upgraded(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "battlecards.sqlite3")) as database:
        database.executescript(request.param.read_text())
    server = ServeProcess(tmp_path).start()
    yield server, json.loads(request.param.with_suffix(".json").read_text())
    server.stop()


def test_people_sign_in_find_their_records_and_play_on(upgraded):
    server, then = upgraded
    sign_ins = [
        api(server.url, "POST", "auth/login/", {"username": name, "password": PASSWORD}).json()
        for name in then["players"]
    ]
    for route, answer in then["answers"].items():
        now = api(server.url, "GET", route, token=sign_ins[0]["access"]).json()
        for rating, current in zip(answer.get("ratings", ()), now.get("ratings", ()), strict=True):
            assert current["deviation"] >= rating.pop("deviation")  # it grows with time
        assert within(answer, now) == answer, route
    assert api(server.url, "GET", "me/", token=then["api_token"]).is_success
    play_on(server, sign_ins, then["snapshots"])
