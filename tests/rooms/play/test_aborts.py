"""A rated match counts only once both players have made a move of their own."""

import pytest

from matches.models import Rating
from matches.verify import verify
from rooms.models import Walkout
from tests.support.client import both_move, start_match

VOIDED = {"winners": [], "reason": "voided"}
RATED = {"rated": True, "turn_seconds": 600}


@pytest.fixture
def pair(site):
    return site.player("Ada"), site.player("Grace")


def assert_it_counts_for_nobody(player):
    over = player.event("game_over")
    assert over["result"] == VOIDED
    assert not Rating.objects.exists()
    assert not Walkout.objects.exists()  # that is the queue's penalty
    assert "nobody won" in verify(player.api("GET", f"matches/{over['match']}/log/").content)


def test_giving_up_and_playing_again_wins_no_rating(site, pair):
    start_match(*pair, options=RATED)
    for _ in range(3):
        pair[0].call("give_up")
        assert_it_counts_for_nobody(pair[1])
        for player in pair:
            player.call("ready")
    assert site.api("GET", "leaderboard/?provisional=true").json()["results"] == []


@pytest.mark.parametrize(("leaver", "event"), [(0, {"seat": 0, "idle": [1]}), (1, {"seat": 1})])
def test_one_players_move_is_not_enough(pair, leaver, event):
    start_match(*pair, options=RATED)
    pair[0].move()
    assert pair[0].match["abortable"] == [0, 1]
    pair[leaver].call("give_up")
    assert_it_counts_for_nobody(pair[0])
    assert pair[0].match["events"] == [{"type": "void"} | event]


@pytest.mark.parametrize("way", ["claim", "ban", "timeouts", "stand-in"])
def test_however_it_ends(site, mod, pair, way):
    ada, grace = pair
    start_match(*pair, options=RATED | {"on_timeout": "bot" if way == "stand-in" else "skip"})
    ada.move()
    if way == "claim":
        site.disconnect(grace)
        site.pass_time(61)
        ada.call("claim_win")
    elif way == "ban":
        mod.sanction(grace, "ban")
    while way in ("timeouts", "stand-in") and not ada.call("look")["match"]["result"]:
        site.pass_time(601)
    assert_it_counts_for_nobody(ada)


def test_a_winning_move_against_an_empty_chair_stays_in_the_log(plug_in, site, pair):
    ada, grace = pair
    code = ada.call("create_room", game="brittle", options=RATED | {"breaks": "nowhere"})["code"]
    for other in (grace, site.player("Edsger")):
        other.call("join_room", code=code)
    ada.event("game_start")
    site.pass_time(601)
    grace.reach(1)
    grace.move()
    for ply in range(3, 9):
        site.pass_time(601)
        ada.reach(ply)
    third = site.clients[-1]
    third.reach(8)
    assert third.move() == 9
    assert_it_counts_for_nobody(ada)
    assert ada.match["view"]["count"] == 9
    assert ada.match["events"][-1] == {"type": "void", "idle": [0]}
    last = ada.api("GET", f"matches/{ada.match['match']}/log/").json()["entries"][-1]
    assert last["action"] == {"type": "void", "idle": [0], "played": [{"type": "count"}]}


def test_a_missed_first_turn_does_not_end_it_and_it_counts_once_both_have_moved(site, pair):
    ada, grace = pair
    start_match(*pair, options=RATED)
    site.pass_time(601)
    grace.reach(1)
    ada.reach(grace.move())
    ada.move()
    assert ada.match["abortable"] == []
    ada.call("give_up")
    assert grace.event("game_over")["players"][1]["rating_after"] == 1662


def test_a_restart_remembers_who_has_moved(site, pair):
    start_match(*pair, options=RATED)
    both_move(*pair)
    site.restart()
    ada = site.connect(pair[0].sign_in)
    ada.call("give_up")
    assert ada.event("game_over")["result"]["winners"] == [1]
