"""Creating a tournament, and what its organiser may do."""

from datetime import timedelta

import pytest
from django.utils import timezone

from matches.models import Match
from tests.support.tournaments import Cup, lose, outcome
from tournaments import organising
from tournaments.models import Tournament


def correct(cup, pairing, result, reason="Played again at the table."):
    place = {"round": pairing["round"], "number": pairing["number"]}
    return cup.do("corrections", **place, outcome=result, reason=reason)


def remove(cup, player):
    (entrant,) = cup.standings("entrant")[player.name]
    return outcome(cup.organiser.api("DELETE", f"{cup.route}entrants/{entrant}/"))


def test_a_name_is_enough_and_words_may_be_typed_in_any_case(organiser):
    plain = Cup(organiser, name="  Friday \n cup ").read()
    wanted = {"name": "Friday cup", "format": "swiss", "game": "elemental", "public": False}
    wanted |= {"break_seconds": 60, "show_up_seconds": 300, "standings": [], "rounds": []}
    assert {name: plain[name] for name in wanted} == wanted
    typed = Cup(organiser, format="Round Robin", game="Heroes", options={"best_of": 3}).read()
    assert (typed["format"], typed["game"], typed["best_of"]) == ("round_robin", "heroes", 3)


def test_bad_settings_are_refused_by_their_field(organiser):
    hour = timedelta(hours=1)
    for field, value in [
        ("name", "\u200b "),
        ("name", "x" * 61),
        ("name", "a\x1bb"),
        ("game", "jinhua"),
        ("game", "campaign"),
        ("format", "league"),
        ("rounds", 0),
        ("rounds", 21),
        ("best_of", 2),
        ("break_seconds", 4),
        ("show_up_seconds", 4),
        ("show_up_seconds", 10**30),
        ("starts_at", (timezone.now() - hour).isoformat()),
        ("starts_at", (timezone.now() + 9000 * hour).isoformat()),
        ("options", {"turn_seconds": None}),
        ("options", {"turn_days": 1, "turn_seconds": 30}),
        ("options", {"best_of": [3]}),
        ("options", "fast"),
    ]:
        response = organiser.api("POST", "tournaments/", {"name": "Cup", field: value})
        assert (response.status_code, list(response.json()["fields"])) == (400, [field]), value
    assert not Tournament.objects.exists()


def test_guests_and_the_muted_do_not_organise_and_nobody_organises_too_many(site, organiser, mod):
    body = {"name": "Cup"}
    assert outcome(site.player().api("POST", "tournaments/", body)) == "registered_only"
    muted = site.player("Loud")
    mod.sanction(muted, "mute")
    assert outcome(muted.api("POST", "tournaments/", body)) == "muted"
    cups = [Cup(organiser) for _ in range(organising.MOST_ORGANISED)]
    assert outcome(organiser.api("POST", "tournaments/", body)) == "too_many_tournaments"
    cups[0].do("cancel")
    assert outcome(organiser.api("POST", "tournaments/", body)) == 201


def test_only_public_ones_are_listed_but_for_those_who_are_in_them(site, organiser):
    player = site.player()
    by_link, older, newer = Cup(organiser, [player]), *(Cup(organiser, public=True) for _ in "ab")
    newer.do("cancel")

    def listed(viewer, query=""):
        return [each["id"] for each in viewer.api("GET", f"tournaments/{query}").json()["results"]]

    assert listed(site) == listed(player) == [newer.id, older.id]
    assert listed(site, "?status=open") == [older.id]
    assert listed(player, "?mine=true") == [by_link.id]
    assert outcome(site.api("GET", "tournaments/?mine=true")) == "not_signed_in"
    onward = site.api("GET", "tournaments/?page_size=1").json()["next"]
    assert [each["id"] for each in site.api("GET", onward).json()["results"]] == [older.id]
    (own,) = player.api("GET", "me/tournaments/").json()["results"]
    assert (own["id"], own["players"], own["you"]["next"]) == (by_link.id, 1, "start")
    assert player.api("PUT", "blocks/Olga/").status_code == 204
    assert listed(player) == []


def test_nobody_else_may_do_what_the_organiser_does(cup_of):
    cup = cup_of(2)
    player = next(iter(cup.players.values()))
    correction = {"round": 1, "number": 1, "outcome": "first", "reason": "Mine."}
    for method, route, body in [
        *(("POST", f"{name}/", None) for name in ("start", "pause", "resume", "cancel")),
        ("POST", "bots/", {"level": "easy"}),
        ("POST", "corrections/", correction),
        ("DELETE", "entrants/1/", None),
        ("PATCH", "", {"name": "Mine"}),
    ]:
        assert outcome(player.api(method, cup.route + route, body)) == "not_organiser"
    assert cup.read(player)["prompt"] == ["withdraw"]


def test_settings_can_change_until_the_start_and_starting_twice_starts_it_once(cup_of):
    cup = cup_of(4)
    assert cup.do("pause") == "tournament_not_started"
    changed = cup.organiser.api("PATCH", cup.route, {"name": "Saturday cup", "rounds": 2}).json()
    assert (changed["name"], changed["planned_rounds"]) == ("Saturday cup", 2)
    assert cup.start() == cup.start()
    assert outcome(cup.organiser.api("PATCH", cup.route, {"rounds": 3})) == "tournament_started"


def test_a_removed_player_forfeits_ranks_last_and_cannot_return(site, cup_of):
    cup = cup_of(4)
    waiting, playing = cup.start()
    gone, playing_on = cup.pair(waiting)[0], cup.sit_down(playing)
    assert [remove(cup, gone), remove(cup, gone), remove(cup, playing_on[0])] == [200] * 3
    decided = cup.decided(waiting)
    assert (decided["outcome"], decided["reason"]) == ("second", "withdrawn")
    cup.leave(gone)
    assert outcome(gone.api("PUT", cup.route + "entry/")) == "removed"

    lose(playing_on[1], playing_on[0])  # a match that has begun is played out
    assert cup.decided(playing)["outcome"] == "first"
    last = cup.read()["standings"][2:]
    assert [row["username"] for row in last] == [playing_on[0].name, gone.name]


def test_somebody_who_is_removed_before_the_start_is_not_listed_and_stays_out(cup_of):
    cup = cup_of(3)
    gone = next(iter(cup.players.values()))
    assert remove(cup, gone) == 200
    assert outcome(gone.api("PUT", cup.route + "entry/")) == "removed"
    assert len(cup.start()) == 1
    assert gone.name not in cup.standings()


def test_a_correction_changes_the_standings_and_everybody_reads_why(site, cup_of):
    cup = cup_of(4, rounds=1)
    played, unplayed = cup.start()
    players = cup.sit_down(played)
    assert correct(cup, played, "second") == "match_live"
    lose(players[1], players[0])
    cup.decided(played)
    assert correct(cup, played, "second", reason=" ") == "bad_request"
    assert correct(cup, unplayed, "draw") == 200
    cup.until(lambda found: found["status"] == "finished")
    assert cup.pair(unplayed)[0].refused("join_room", code=unplayed["code"])[1] == "room_not_found"

    assert [correct(cup, played, "second"), correct(cup, played, "second")] == [200, 200]
    site.run_jobs()
    seen = cup.read(site)["rounds"][0]["pairings"][0]
    assert (seen["outcome"], seen["reason"], seen["wins"]) == ("second", "corrected", [1, 0])
    assert [each["reason"] for each in seen["corrections"]] == ["Played again at the table."]
    assert [name for name, (won,) in cup.standings("won").items() if won] == [players[1].name]

    Tournament.objects.update(ended_at=timezone.now() - timedelta(days=8))
    assert correct(cup, played, "first") == "not_correctable"


def test_a_knockouts_result_can_be_corrected_until_its_winner_is_paired_again(site, cup_of):
    cup = cup_of(3, format="knockout")
    bye, played = cup.start()
    cup.play(played)
    assert correct(cup, bye, "neither") == "not_correctable"
    assert correct(cup, played, "draw") == "bad_request"
    assert correct(cup, played, "second") == 200
    cup.end_break(site)
    assert set(cup.round(2)[0]["players"]) == {*bye["players"], played["players"][1]}
    assert correct(cup, played, "first") == "not_correctable"


@pytest.mark.parametrize("best_of", [1, 3])
def test_cancelling_closes_the_waiting_rooms_and_lets_a_match_end(site, cup_of, best_of):
    cup = cup_of(4, best_of=best_of)
    playing, waiting = cup.start()
    players = cup.sit_down(playing)
    assert [cup.do("cancel"), cup.do("cancel"), cup.do("start")] == [200, 200, "tournament_over"]
    site.run_jobs()
    idle = cup.pair(waiting)[0]
    assert idle.refused("join_room", code=waiting["code"])[1] == "room_not_found"
    assert idle.call("status")["waiting"]["pairings"] == 0
    lose(*players)
    for player in players:
        player.call("ready")
    site.pass_time(1000)
    found = cup.read()
    assert (found["status"], found["cancelled_because"]) == ("cancelled", "organiser")
    assert not any(row["won"] for row in found["standings"])
    assert Match.objects.get().result["reason"] == "gave_up"


def test_taking_its_time_away_does_not_cancel_an_old_one(cup_of):
    cup = cup_of(0, starts_at=(timezone.now() + timedelta(days=1)).isoformat())
    Tournament.objects.update(created_at=timezone.now() - timedelta(days=61))
    assert outcome(cup.organiser.api("PATCH", cup.route, {"starts_at": None})) == "bad_request"
    assert cup.read()["starts_at"]


def test_one_that_nobody_starts_is_cancelled_in_the_end(site, cup_of):
    cup = cup_of(2)
    site.pass_time(59 * 24 * 3600)
    assert cup.read()["status"] == "open"
    site.pass_time(24 * 3600 + 60)
    assert cup.read()["cancelled_because"] == "never_started"
