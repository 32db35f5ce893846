"""Bans, deleted accounts, annulments, draws and the like, in the middle of a tournament."""

import pytest

from games.interface import Result
from matches.models import Match
from rooms.models import Room
from rooms.play import log
from rooms.play.append import Draft
from tests.decks import small_set
from tests.support.client import PASSWORD, eventually
from tests.support.slow import DAY
from tests.support.tournaments import Cup, lose
from tournaments.engine import boards, results


def void(mod, match):
    mod.act("matches/match", "void", Match.objects.get(public_id=match).pk)


def latest(cup, pairing):
    return cup.read()["rounds"][pairing["round"] - 1]["pairings"][pairing["number"] - 1]


def draw(site, players):
    """Ends their match as the rules would if neither could win."""
    match = Match.objects.get(public_id=players[0].match["match"])
    ending = Draft(match.pk, 1, None, '{"type":"void"}', None, Result((), "draw"))
    assert log.append([ending], site.processes[0].time, 0) != [None]
    site.run_jobs()


def test_a_banned_player_loses_their_match_is_removed_and_wins_nothing(cup_of, mod):
    cup = cup_of(2, best_of=3, rounds=1)
    (pairing,) = cup.start()
    banned, other = cup.sit_down(pairing)
    lose(other, banned)
    cup.begin(pairing)
    mod.sanction(banned, "ban")
    cup.until(lambda found: found["status"] == "finished")
    assert (latest(cup, pairing)["wins"], latest(cup, pairing)["reason"]) == ([1, 1], "withdrawn")
    assert cup.standings("status", "won") == {
        other.name: ("active", True),
        banned.name: ("removed", False),
    }


@pytest.mark.parametrize(("hours", "status"), [(24, "active"), (168, "removed")])
def test_a_slow_tournament_sits_out_a_short_ban(site, cup_of, mod, hours, status):
    cup = cup_of(2, options={"turn_days": 3})
    banned = cup.pair(cup.start()[0])[0]
    mod.sanction(banned, "ban", hours=hours)
    site.run_jobs()
    assert cup.standings("status")[banned.name] == (status,)


def test_a_deleted_account_keeps_its_results_but_not_its_name(site, organiser):
    cup = Cup(organiser, [site.player(name) for name in ("Ann", "Ben", "Cal", "Dee")], rounds=2)
    played, waiting = cup.start()
    cup.play(played)
    names = played["players"][0], waiting["players"][0]
    for name in names:
        deleted = cup.players[name].api("POST", "me/delete/", {"password": PASSWORD})
        assert deleted.status_code == 204
    assert cup.decided(waiting)["outcome"] == "second"
    gone = [row for row in cup.read()["standings"] if row["status"] == "withdrawn"]
    assert [(row["points"], row["user_id"], row["rating"]) for row in gone] == [
        (1, None, None),
        (0, None, None),
    ]
    assert not any(name in str(cup.read()) for name in names)


def test_without_its_organiser_a_running_one_goes_on_and_an_open_one_is_cancelled(
    site, cup_of, organiser
):
    unstarted, running = cup_of(2), cup_of(2)
    running.start()
    running.do("pause")
    assert organiser.api("POST", "me/delete/", {"password": PASSWORD}).status_code == 204
    site.run_jobs()
    assert unstarted.read(site)["cancelled_because"] == "never_started"
    assert (running.read(site)["status"], running.read(site)["paused"]) == ("running", False)


def test_a_new_name_shows_in_the_standings_and_on_the_seat_that_is_kept(site, organiser):
    ann = site.player("Ann")
    cup = Cup(organiser, [ann, organiser])
    organiser.call("join_room", code=cup.start()[0]["code"])
    assert ann.api("PUT", "me/name/", {"username": "Anna", "password": PASSWORD}).status_code == 200
    eventually(lambda: set(cup.standings()) == {"Anna", "Olga"})
    organiser.event("room_changed", lambda args: "Anna" in str(args["room"]["reserved"]))


def test_a_match_that_is_voided_in_the_current_round_is_played_again(site, cup_of, mod):
    cup = cup_of(4, format="knockout")
    pairing, other = cup.start()
    players = cup.sit_down(pairing)
    void(mod, players[0].match["match"])
    for player in players:
        player.event("game_over")
    cup.begin(pairing)
    lose(players[1], players[0])
    cup.play(other)
    cup.until(lambda found: found["next_round_in_ms"])

    void(mod, cup.decided(pairing)["matches"][1])
    site.run_jobs()
    again = latest(cup, pairing)
    assert (again["outcome"], again["wins"], cup.read()["next_round_in_ms"]) == (None, [0, 0], None)
    assert players[0].event("pairing", lambda args: args["code"] == again["code"])
    assert len(cup.play(again, loser=0)["matches"]) == 3
    cup.end_break(site)
    assert set(cup.round(2)[0]["players"]) == {players[1].name, other["players"][0]}


def test_a_match_that_is_annulled_later_counts_for_nobody(site, cup_of, mod):
    cup = cup_of(2, rounds=2)
    first = cup.play(cup.start()[0])
    winner = first["players"][0]
    cup.end_break(site)
    (second,) = cup.round(2)
    second = cup.play(second, loser=1 - second["players"].index(winner))
    cup.until(lambda found: found["status"] == "finished")
    for pairing, standing in ((first, (1, True)), (second, (0, False))):
        void(mod, pairing["matches"][0])
        site.run_jobs()
        assert (latest(cup, pairing)["outcome"], latest(cup, pairing)["reason"]) == (
            "neither",
            "annulled",
        )
        assert cup.standings("points", "won")[winner] == standing


def test_a_room_that_a_moderator_closes_is_replaced_and_the_score_kept(site, cup_of, mod):
    cup = cup_of(2, best_of=3)
    (pairing,) = cup.start()
    players = cup.sit_down(pairing)
    lose(players[1], players[0])
    cup.begin(pairing)
    mod.act("rooms/room", "close", Room.objects.get().pk)
    eventually(lambda: latest(cup, pairing)["code"] != pairing["code"])
    decided = cup.play(latest(cup, pairing))
    assert (decided["wins"], len(decided["matches"]), players[0].match["seat"]) == ([2, 0], 3, 1)


def test_a_waiting_room_that_is_closed_or_cleared_away_is_replaced_at_once(site, cup_of, mod):
    cup = cup_of(2)
    (pairing,) = cup.start()
    mod.act("rooms/room", "close", Room.objects.get().pk)
    eventually(lambda: latest(cup, pairing)["code"] != pairing["code"])

    cup.do("pause")
    site.pass_time(DAY + 1)
    site.run_jobs()
    player = cup.pair(pairing)[0]
    assert (Room.objects.count(), player.call("status")["waiting"]["pairings"]) == (0, 0)
    assert cup.read(player)["you"]["next"] == "paused"
    cup.do("resume")
    eventually(lambda: cup.read(player)["you"]["next"] == "called")
    assert cup.play(latest(cup, pairing))["reason"] == "played"


def test_a_match_that_was_forfeited_is_played_again_if_it_is_voided(site, cup_of, mod):
    cup = cup_of(2, rounds=2, options={"turn_days": 1})
    (pairing,) = cup.start()
    site.pass_time(DAY + 1)
    assert cup.decided(pairing)["reason"] == "no_show"
    void(mod, pairing["matches"][0])
    site.run_jobs()
    assert (latest(cup, pairing)["status"], len(latest(cup, pairing)["matches"])) == ("playing", 2)


def test_a_draw_is_half_a_point_but_a_knockout_plays_it_again(site, cup_of):
    swiss, knockout = cup_of(2), cup_of(2, format="knockout")
    (pairing,) = swiss.start()
    draw(site, swiss.sit_down(pairing))
    assert set(swiss.standings("points", "rank", "won").values()) == {(0.5, 1, True)}

    (pairing,) = knockout.start()
    draw(site, knockout.sit_down(pairing))
    players = knockout.begin(pairing)
    assert players[0].match["seat"] == 1
    lose(*players)
    decided = knockout.decided(pairing)
    assert (decided["outcome"], decided["draws"]) == ("second", 1)


def test_a_knockout_that_is_drawn_again_and_again_goes_to_the_better_seed(
    site, cup_of, monkeypatch
):
    monkeypatch.setattr(results, "MOST_REPLAYS", 1)
    cup = cup_of(2, format="knockout")
    (pairing,) = cup.start()
    draw(site, cup.sit_down(pairing))
    draw(site, cup.begin(pairing))
    assert cup.decided(pairing)["reason"] == "undecided"
    assert set(cup.standings("seed", "won").values()) == {(1, True), (2, False)}


def test_it_is_cancelled_if_its_set_is_deleted(site, cup_of, organiser):
    set_id = small_set.by_player("Olga")
    cup = cup_of(2, game="warbands", options={"set": set_id})
    (pairing,) = cup.start()
    assert organiser.api("DELETE", f"sets/{set_id}/").status_code == 204
    site.pass_time(301)
    assert cup.read()["cancelled_because"] == "unplayable"
    assert latest(cup, pairing)["outcome"] is None


def test_a_round_with_more_boards_than_one_step_takes_loses_none(site, cup_of, monkeypatch):
    monkeypatch.setattr(boards, "MOST_PER_STEP", 1)
    cup = cup_of(6, rounds=1)
    pairings = cup.start()
    for players in [cup.sit_down(pairing) for pairing in pairings[:2]]:
        lose(*players)
    site.pass_time(301)
    final = cup.until(lambda found: found["status"] == "finished")
    outcomes = [pairing["outcome"] for pairing in final["rounds"][0]["pairings"]]
    assert outcomes == ["second", "second", "neither"]
