import pytest

from battlecards.storage import removed_games
from games import catalog
from games.position import GiveUp
from matches.models import Match
from rooms.realtime.time import DatabaseTime
from tests.rooms.play.brittle import PLACES, Brittle


def start(player, breaks, level="easy", **room):
    player.call("create_room", game="brittle", options={"breaks": breaks}, **room)
    for _ in range(2):
        player.call("add_bot", level=level)
    return player.event("game_start")["match"]


def test_a_fault_anywhere_voids_its_match_and_no_other(plug_in, site, playing, caplog):
    ana = site.player()
    for place in PLACES[1:]:
        caplog.clear()
        match = start(ana, place, "hard" if place == "bot_move" else "easy")
        if place == "time_out":
            site.pass_time(31)
        elif place not in ("setup", "start"):
            call = "give_up" if place == "resign" else "game_event"
            ana.send(call, ply=0, type="count")
            entered = place in ("prompt", "view", "encoding", "bot_move", "bad_bot_move")
            assert ana.outcome() == ("ok" if entered else "game_failed"), place

        assert ana.event("game_over")["result"] == {"winners": [], "reason": "voided"}, place
        seed = ana.api("GET", f"matches/{match}/").json()["seed"]
        line = next(line for line in caplog.messages if f"match={match} game=brittle" in line)
        assert f"seed={seed}" in line
        assert place != "apply" or 'seat 0: {"type":"count"}' in line
        broken = place in ("setup", "start", "view", "encoding")
        assert ana.api("GET", f"matches/{match}/replay/").status_code == (409 if broken else 200)

    playing[0].call("look")
    assert playing[0].match["result"] is None
    playing[0].call("give_up")


def test_a_plug_in_gets_rooms_bots_and_recovery(plug_in, site):
    ana = site.player()
    assert ana.refused("queue", game="brittle") == (409, "no_queue")
    start(ana, "nowhere")
    ana.move()
    ana.reach(3)
    site.restart()
    ana = site.connect(ana.sign_in)
    for ply in (6, 9):
        ana.move()
        ana.reach(ply)
    assert ana.event("game_over")["result"] == {"winners": [0], "reason": "counted"}


def test_the_matches_of_a_removed_game_still_list(plug_in, site):
    ana = site.player()
    finished = start(ana, "nowhere", public=True)
    ana.call("give_up")
    live = start(ana, "nowhere", public=True)
    site.stop()
    plug_in()
    assert removed_games.clear(DatabaseTime()) == (1, 1)
    site.start(1)

    assert site.connect(ana.sign_in).greeting["room"] is None
    for query in ("", "?game=Brittle", f"?player={ana.name}"):
        found = site.api("GET", f"matches/{query}").json()["results"]
        endings = [(match["id"], match["result"]["reason"]) for match in found]
        assert endings == [(live, "voided"), (finished, "counted")]
    assert site.api("GET", f"matches/{finished}/log/").status_code == 200
    assert site.api("GET", f"matches/{finished}/replay/").json()["code"] == "game_removed"
    assert site.api("GET", f"users/{ana.name}/").json()["records"][0]["game"] == "brittle"


def test_a_process_that_lacks_a_game_leaves_its_matches_alone(plug_in, site):
    start(site.player(), "nowhere")
    site.stop()
    plug_in()
    site.start(1)
    site.pass_time(31)
    assert (Match.objects.get().status, Match.objects.get().entries.count()) == ("live", 0)


def test_a_fault_in_the_servers_own_code_voids_nothing(site, playing, monkeypatch):
    host, guest = playing
    site.disconnect(guest)
    with monkeypatch.context() as patch:
        patch.setattr("rooms.play.actions.ABSENCE_MS", None)
        assert host.refused("claim_win") == (500, "server_error")
    assert host.move() == 1
    assert Match.objects.get().status == "live"


@pytest.mark.parametrize(
    "flaw",
    [
        {"actions": (GiveUp,)},
        {"heroes": lambda _: [object()]},
        {"ante": lambda _, options: 1 // len(options["breaks"][5:])},
    ],
)
def test_a_game_that_would_break_every_page_or_its_own_log_is_refused_at_the_start(flaw):
    with pytest.raises((ValueError, TypeError, ZeroDivisionError)):
        catalog.register(type("Flawed", (Brittle,), flaw)())
    assert "brittle" not in catalog.names()
