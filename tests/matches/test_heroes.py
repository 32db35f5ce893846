"""The hero in records, from a match's start and from the first release's stored setups."""

import csv
import json
from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.catalog import CAMPAIGN, latest
from matches.models import Match
from matches.options import options_for
from rooms.play import starting
from rooms.realtime.time import DatabaseTime
from tests.matches.stored import users


def heroes(record):
    return [player["hero"] for player in record["players"]]


def test_every_form_of_a_record_has_the_heroes(site, pair):
    host, guest = pair
    guest.call("join_room", code=host.call("create_room", game="heroes", hero="Druid")["code"])
    host.event("game_start")
    host.call("give_up")
    (record,) = host.api("GET", f"matches/?player={host.name}&hero=DRUID").json()["results"]
    assert heroes(record) == ["druid", "scholar"]
    assert guest.api("GET", f"matches/?player={guest.name}&hero=druid").json()["results"] == []
    assert json.loads(host.api("GET", "matches/export/?hero=scholar").text) == record

    data = host.api("GET", "me/data/").json()
    assert data["matches"] == [record]
    assert [(each["hero"], each["losses"]) for each in data["account"]["hero_records"]] == [
        ("druid", 1)
    ]

    header, row = csv.reader(host.api("GET", "matches/export/?format=csv").text.splitlines())
    assert (header[11], header[46]) == ("seat0_username", "seat5_coins")
    assert header[47:] == [f"seat{seat}_hero" for seat in range(6)]
    assert row[47:] == ["druid", "scholar", "", "", "", ""]


def test_a_level_gives_its_heroes(get):
    (ada,) = users("Ada")
    game, seen = latest(CAMPAIGN), []
    for level in game.levels():
        match = Match(
            game=CAMPAIGN, options=options_for(game, {}) | {"level": level.number}, listed=False
        )
        seats = {0: starting.Seat(ada.pk), 1: starting.Seat(None, level.bot)}
        starting.start(match, seats, DatabaseTime.synchronised())
        view = game.view(game.start(bytes(match.seed), match.setup), 0)
        seen += heroes(get(f"matches/{match}/"))
        assert seen[-2:] == [side.get("hero") for side in view["players"]]
    assert {None, "druid"} <= set(seen)


@pytest.fixture
def before_heroes(transactional_db):
    """The models as they were, and a function that migrates their tables."""
    earlier = [("matches", "0002_standings_from_matches"), ("accounts", "0004_remove_report_chat")]
    newest = MigrationExecutor(connection).loader.graph.leaf_nodes()

    def upgrade():
        MigrationExecutor(connection).migrate(newest)

    yield MigrationExecutor(connection).migrate(earlier).apps, upgrade
    upgrade()


def test_an_upgrade_finds_the_heroes_of_stored_matches_and_the_unused_tokens(before_heroes, get):
    apps, upgrade = before_heroes
    ada = apps.get_model("accounts", "User").objects.create(username="Ada", name_key="ada")
    now = timezone.now()
    for game, setup, outcome in [
        ("heroes", {"heroes": ["shaman", "druid"]}, "win"),
        ("heroes", {"heroes": ["druid", "druid"]}, "draw"),
        ("heroes", {"heroes": ["druid", "shaman"]}, ""),
        ("heroes", {}, ""),  # its deal failed
        ("campaign", {"sides": [{"hero": ""}, {"hero": "scholar"}]}, "loss"),
        ("elemental", {}, "win"),
    ]:
        shared = {"game": game, "listed": True, "rated": False, "started_at": now}
        match = apps.get_model("matches", "Match").objects.create(
            rules_version=1, options={}, setup=setup, **shared
        )
        match.players.create(seat=0, bot_level="easy", **shared)
        match.players.create(seat=1, user_id=ada.pk, outcome=outcome, **shared)
    for name, token, minutes in [("unused", "a", 0), ("used", "b", 2), ("browser", None, 0)]:
        used = now + timedelta(minutes=minutes, microseconds=9)
        ada.sign_ins.create(name=name, token_hash=token, created_at=now, last_used_at=used)

    upgrade()
    assert [heroes(record) for record in get("matches/")["results"][::-1]] == [
        ["shaman", "druid"],
        ["druid", "druid"],
        ["druid", "shaman"],
        [None, None],
        [None, "scholar"],
        [None, None],
    ]
    assert [tuple(each.values()) for each in get("users/Ada/")["hero_records"]] == [
        ("campaign", 1, 0, 1, 0, "scholar"),
        ("heroes", 2, 1, 0, 1, "druid"),
    ]
    assert [each.name for each in ada.sign_ins.filter(last_used_at=None)] == ["unused"]
