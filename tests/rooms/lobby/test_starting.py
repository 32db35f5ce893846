"""No match starts against somebody who has gone."""

import pytest

from matches.models import Match
from rooms.models import Member, Presence, Process
from tests.battlecards.storage.sites import run
from tests.support.client import Client, sign_up
from tests.support.tables import room_of

AN_HOUR_PASSES = """
from django.db.models import F
from rooms.models import Process, Room

Process.objects.update(beat_at=F("beat_at") - 3_600_000)
Room.objects.update(due_at=F("due_at") - 3_600_000)
"""


@pytest.fixture
def finished(playing):
    playing[0].call("give_up")
    for player in playing:
        player.event("game_over")
    return playing


def test_an_offer_of_a_rematch_lapses_when_its_maker_goes(site, finished):
    ana, ben = finished
    ana.call("ready")
    site.disconnect(ana)
    assert room_of(ben)["seats"][0]["ready"] is False
    ben.call("ready")
    ana = site.connect(ana.sign_in)
    assert ana.greeting["room"]["status"] == "waiting"
    ana.call("ready")
    assert ben.event("game_start")["match"] == ana.event("game_start")["match"]


def test_an_offer_stands_while_another_tab_is_open(site, finished):
    ana, ben = finished
    tab = site.connect(ana.sign_in)
    ana.call("ready")
    site.disconnect(ana)
    ben.call("ready")
    tab.event("game_start")


def test_an_offer_can_be_withdrawn_until_it_is_taken(finished):
    ana, ben = finished
    assert "unready" not in room_of(ana)["prompt"]
    ana.call("ready")
    assert "unready" in room_of(ana)["prompt"]
    assert ana.call("unready") == ana.call("unready") == {}
    ben.call("ready")
    assert Match.objects.count() == 1
    ana.call("ready")
    assert ben.refused("unready") == (409, "game_started")


@pytest.mark.parametrize(("away", "status"), [(5, "playing"), (61, "waiting")])
def test_an_offer_outlasts_a_restart_by_a_minute_and_waits_for_its_maker(
    site, finished, monkeypatch, away, status
):
    finished[0].call("ready")
    site.restart()
    ben = site.connect(finished[1].sign_in)
    ben.call("ready")
    with monkeypatch.context() as patch:  # the limit holds between two sweeps too
        patch.setattr("rooms.lobby.upkeep.expiry.sweep", lambda change: None)
        site.pass_time(away)
    assert room_of(ben)["status"] == "waiting"
    assert site.connect(finished[0].sign_in).greeting["room"]["status"] == status


def test_a_room_that_fills_waits_for_its_host_to_come_back(site, pair):
    host, guest = pair
    code = host.call("create_room")["code"]
    site.disconnect(host)
    assert guest.call("join_room", code=code)["room"]["status"] == "waiting"
    site.pass_time(120)
    back = site.connect(host.sign_in)
    assert back.greeting["started"] is True
    assert back.match["match"] == guest.event("game_start")["match"]
    assert back.move() == 1


def test_a_block_made_meanwhile_keeps_it_waiting(site, pair):
    host, guest = pair
    code = host.call("create_room")["code"]
    site.disconnect(host)
    guest.call("join_room", code=code)
    guest.api("PUT", f"blocks/{host.name}/")
    assert site.connect(host.sign_in).greeting["room"]["status"] == "waiting"


def test_a_host_cannot_start_against_an_empty_chair(site, pair):
    host, guest = pair
    guest.call("join_room", code=host.call("create_room", start="host")["code"])
    site.disconnect(guest)
    assert "start_game" not in room_of(host)["prompt"]
    assert host.refused("start_game") == (409, "not_ready")
    site.connect(guest.sign_in)
    assert host.call("start_game") == {}


def test_the_queue_pairs_nobody_with_a_player_of_a_process_that_was_killed(launch):
    server = launch().wait_until_up()
    gone, waiting = (Client(server.url, sign_up(server.url)) for _ in range(2))
    gone.call("queue")
    server.kill()
    waiting = Client(server.start().url, waiting.sign_in)
    waiting.call("queue")
    other = Client(server.url, sign_up(server.url))
    other.call("queue")
    players = waiting.event("game_start")["players"]
    assert {player["username"] for player in players} == {waiting.name, other.name}


def test_a_countdown_deals_in_nobody_who_was_there_only_before_a_crash(launch):
    server = launch().wait_until_up()
    players = [Client(server.url, sign_up(server.url)) for _ in range(3)]
    code = players[0].call("create_room", game="jinhua")["code"]
    for player in players[1:]:
        player.call("join_room", code=code)
    for player in players[1:]:
        player.call("ready")
    server.kill()
    run(server, AN_HOUR_PASSES)
    back = Client(server.start().url, players[0].sign_in)
    assert [seat["connected"] for seat in back.greeting["room"]["seats"][:3]] == [
        True,
        False,
        False,
    ]
    assert back.refused("start_game") == (409, "not_ready")
    assert back.call("look")["match"] is None


@pytest.mark.parametrize("processes", [1])
def test_a_match_starts_once_a_process_that_was_given_up_for_dead_is_back(site, finished):
    ana, ben = finished
    ana.call("ready")
    with site.frozen():
        Process.objects.all().delete()
        Presence.objects.all().delete()
        Member.objects.update(ready=True, away_since=site.processes[0].time.now())
    assert ana.event("game_start")["match"] == ben.event("game_start")["match"]
