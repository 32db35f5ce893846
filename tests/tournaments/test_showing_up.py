"""Whoever does not come in time forfeits."""

import pytest

from accounts.guards import limits
from matches.models import Match, Rating
from rooms.lobby import admission
from rooms.models import Process
from rooms.realtime import overload
from tests.support.tournaments import Cup, lose


def come(player, pairing):
    player.call("join_room", code=pairing["code"])
    player.call("ready")


def awaited(player):
    return player.call("status")["waiting"]["pairings"]


def test_a_no_show_forfeits_with_no_rating_change_and_is_withdrawn_the_second_time(site, organiser):
    ann, ben = site.player("Ann"), site.player("Ben")
    cup = Cup(organiser, [ann, ben], rounds=4, options={"rated": True})
    cup.start()
    for number, status in ((1, "active"), (2, "absent")):
        (pairing,) = cup.round(number)
        come(ann, pairing)
        ben.call("join_room", code=pairing["code"])  # but is never ready
        site.pass_time(290)
        assert (cup.read(ben)["you"]["next"], awaited(ben)) == ("called", 1)
        site.pass_time(11)
        assert (cup.decided(pairing)["reason"], awaited(ben)) == ("no_show", 0)
        assert cup.standings("points", "status") == {"Ann": (number, "active"), "Ben": (0, status)}
        cup.end_break(site)
    assert cup.until(lambda found: found["status"] == "finished")["round"] == 2
    assert (Match.objects.count(), Rating.objects.count()) == (0, 0)


def test_if_neither_comes_both_lose_and_their_room_closes(site, cup_of):
    cup = cup_of(2, format="knockout")
    (pairing,) = cup.start()
    site.pass_time(301)
    assert cup.decided(pairing)["outcome"] == "neither"
    assert cup.pair(pairing)[0].refused("join_room", code=pairing["code"])[1] == "room_not_found"
    cup.until(lambda found: found["status"] == "finished")
    assert set(cup.standings("won").values()) == {(False,)}


def test_a_player_who_was_ready_and_lost_their_connection_has_shown_up(site, cup_of):
    cup = cup_of(4)
    alone, joined = cup.start()
    for pairing in (alone, joined):
        come(cup.pair(pairing)[1], pairing)
        site.disconnect(cup.pair(pairing)[1])
    present = cup.pair(joined)[0]
    come(present, joined)
    site.pass_time(200)
    assert present.heard("game_start") == []  # they may still come back
    site.pass_time(101)
    assert cup.decided(alone)["outcome"] == "second"
    assert present.event("game_start")["ply"] == 0


def test_the_time_to_show_up_begins_again_for_each_match_of_a_series(site, cup_of):
    cup = cup_of(2, best_of=3)
    (pairing,) = cup.start()
    site.pass_time(250)
    first, second = cup.sit_down(pairing)
    lose(second, first)
    cup.until(lambda found: found["rounds"][0]["pairings"][0]["wins"] == [1, 0])
    second.call("ready")
    site.pass_time(250)
    assert cup.read(first)["you"]["next"] == "called"
    site.pass_time(51)
    decided = cup.decided(pairing)
    assert (decided["outcome"], decided["reason"]) == ("second", "no_show")


def test_nobody_forfeits_for_time_in_which_the_site_was_down(site, cup_of):
    cup = cup_of(2)
    (pairing,) = cup.start()
    site.restart(down_for=3600)
    cup.organiser = site.connect(cup.organiser.sign_in)
    site.pass_time(290)
    assert cup.read()["rounds"][0]["pairings"][0]["outcome"] is None
    site.pass_time(11)
    assert cup.decided(pairing)["reason"] == "no_show"


@pytest.mark.parametrize("trouble", ["overload", "lost process", "restart"])
def test_whoever_may_have_been_kept_out_gets_a_minute_to_come(site, cup_of, monkeypatch, trouble):
    cup = cup_of(2)
    (pairing,) = cup.start()
    site.pass_time(290)
    if trouble == "overload":
        with monkeypatch.context() as patch:
            patch.setattr(overload, "SLOW_ENTRY_SECONDS", 0)
            site.connect(cup.organiser.sign_in)
    elif trouble == "lost process":
        Process.objects.create(pk=1, beat_at=site.processes[0].time.now() - 4000)
    else:
        site.restart()
    site.run_jobs()
    site.pass_time(5)  # in which an overload ends
    site.pass_time(45)
    site.run_jobs()
    assert cup.read(site)["rounds"][0]["pairings"][0]["outcome"] is None
    site.pass_time(16)
    cup.organiser = site
    assert cup.decided(pairing)["reason"] == "no_show"


def test_each_new_trouble_begins_that_minute_again(site, cup_of):
    cup = cup_of(2)
    (pairing,) = cup.start()
    cup.organiser = site
    site.pass_time(280)
    for _ in range(3):
        site.restart()
        site.pass_time(40)
    site.run_jobs()
    assert cup.read()["rounds"][0]["pairings"][0]["outcome"] is None
    site.pass_time(21)
    assert cup.decided(pairing)["reason"] == "no_show"


def test_what_others_on_the_network_do_keeps_nobody_from_their_board(site, cup_of, monkeypatch):
    monkeypatch.setattr(admission, "BOT_GAMES_PER_ADDRESS", 0)
    monkeypatch.setattr(limits, "CODES_PER_ADDRESS", limits.CODES_PER_ADDRESS._replace(most=1))
    cup = cup_of(1, format="knockout")
    cup.do("bots", level="easy")
    (pairing,) = cup.start()
    assert cup.organiser.refused("join_room", code="999999")[1] == "room_not_found"
    assert cup.organiser.refused("watch", code=pairing["code"])[1] == "rate_limited"
    (player,) = cup.players.values()
    come(player, pairing)
    assert player.event("game_start")["ply"] == 0


def test_somebody_who_never_moves_in_a_rated_match_forfeits_it_unrated(site, organiser):
    options = {"rated": True, "turn_seconds": 120}  # longer than the absence that may be claimed
    cup = Cup(organiser, [site.player("Ann"), site.player("Ben")], options=options)
    (pairing,) = cup.start()
    first, second = cup.sit_down(pairing)
    site.disconnect(first)
    site.pass_time(121)
    second.reach(1)
    second.call("end_turn", ply=1)
    second.call("claim_win")
    decided = cup.decided(pairing)
    assert (decided["outcome"], decided["reason"]) == ("second", "no_show")
    assert not Rating.objects.filter(matches__gt=0).exists()


def test_a_pause_stops_forfeits_and_new_rounds_and_then_gives_the_whole_time_again(site, cup_of):
    cup = cup_of(4, format="knockout")
    played, waiting = cup.start()
    site.pass_time(250)
    assert [cup.do("pause"), cup.do("pause")] == [200, 200]
    assert cup.play(played)["outcome"] == "first"
    site.pass_time(1000)
    assert cup.read(cup.pair(played)[0])["you"]["next"] == "paused"
    assert [cup.do("resume"), cup.do("resume")] == [200, 200]
    site.run_jobs()
    site.pass_time(290)
    cup.play(waiting)
    cup.do("pause")
    site.pass_time(1000)
    assert cup.read()["round"] == 1
    site.pass_time(14 * 24 * 3600)  # no pause lasts for ever
    cup.end_break(site)
    assert len(cup.round(2)) == 1
