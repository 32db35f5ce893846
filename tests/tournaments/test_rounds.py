"""A tournament goes from round to round with nobody in charge."""

from datetime import timedelta
from itertools import combinations

import pytest
from django.utils import timezone

from games.interface import Result
from matches.models import Match, Rating
from rooms.play import log
from rooms.play.append import Draft
from tests.support.tournaments import Cup, lose, outcome


def play_round(cup, number):
    return [cup.play(each) if each["code"] else each for each in cup.round(number)]


def test_a_swiss_runs_from_start_to_standings(site, cup_of):
    cup = cup_of(5, rounds=3)
    assert cup.read()["status"] == "open"
    first_round = cup.start()
    for pairing in first_round[:2]:
        for player in cup.pair(pairing):
            called = player.event("pairing")
            assert (called["tournament"], called["code"]) == (cup.id, pairing["code"])
    bye = first_round[2]
    assert (len(bye["players"]), bye["code"], bye["matches"]) == (1, None, [])
    assert cup.read(cup.pair(bye)[0])["you"]["next"] == "bye"

    for number in (1, 2):
        play_round(cup, number)
        resting = cup.until(lambda found: found["next_round_in_ms"])
        assert (len(resting["rounds"]), resting["next_round_in_ms"] > 55_000) == (number, True)
        cup.end_break(site)
    play_round(cup, 3)

    final = cup.until(lambda found: found["status"] == "finished")
    pairings = [pairing for each in final["rounds"] for pairing in each["pairings"]]
    assert len({frozenset(pairing["players"]) for pairing in pairings}) == 9
    assert {row["username"]: row["points"] for row in final["standings"]} == {
        name: sum(pairing["players"][0] == name for pairing in pairings) for name in cup.players
    }
    assert [row["won"] for row in final["standings"]] == [
        row["rank"] == 1 for row in final["standings"]
    ]
    played = [match for pairing in pairings for match in pairing["matches"]]
    assert sorted(played) == sorted(Match.objects.values_list("public_id", flat=True))


def test_in_a_round_robin_everybody_meets_once(site, cup_of):
    cup = cup_of(4, format="round_robin", rounds=1)
    cup.start()
    met = []
    for number in (1, 2, 3):
        met += [frozenset(pairing["players"]) for pairing in play_round(cup, number)]
        if number < 3:
            cup.end_break(site)
    cup.until(lambda found: found["status"] == "finished")
    assert set(met) == set(map(frozenset, combinations(cup.players, 2)))


def test_a_knockout_is_seeded_by_rating_and_gives_the_best_a_bye(site, organiser):
    players = [site.player(name) for name in ("Ann", "Ben", "Cal")]
    cup = Cup(organiser, players, format="knockout")
    for player, rating in zip(players, (1400, 1900, 1600), strict=True):
        Rating.objects.create(user_id=player.sign_in["user"]["id"], game="elemental", rating=rating)
    bye, semi_final = cup.start()
    assert (bye["players"], semi_final["players"]) == (["Ben"], ["Cal", "Ann"])
    cup.play(semi_final, loser=0)
    assert cup.read(players[2])["you"]["next"] == "eliminated"
    cup.end_break(site)
    (final,) = cup.round(2)
    cup.play(final, loser=final["players"].index("Ben"))
    cup.until(lambda found: found["status"] == "finished")
    assert cup.standings("rank", "won", "status") == {
        "Ann": (1, True, "active"),
        "Ben": (2, False, "eliminated"),
        "Cal": (3, False, "eliminated"),
    }


def test_a_best_of_three_changes_seats_and_offers_no_rematch(cup_of):
    cup = cup_of(2, format="knockout", best_of=3)
    (pairing,) = cup.start()
    first, second = cup.sit_down(pairing)
    seats = [first.match["seat"]]
    lose(first, second)
    second.call("leave_room")
    second.call("join_room", code=pairing["code"])
    for _ in range(2):
        cup.begin(pairing)
        seats.append(first.match["seat"])
        lose(second, first)
    decided = cup.decided(pairing)
    assert (seats, decided["wins"], decided["outcome"]) == ([0, 1, 0], [2, 1], "first")

    for player in (first, second):
        player.call("ready")
    room = first.call("look")["room"]
    assert (room["status"], room["tournament"]) == ("waiting", {"id": cup.id, "over": True})
    assert "ready" not in room["prompt"]
    assert Match.objects.count() == 3


def test_only_the_two_can_sit_and_neither_is_in_charge(site, cup_of):
    cup = cup_of(2, game="heroes")
    (pairing,) = cup.start()
    stranger = site.player()
    assert stranger.refused("join_room", code=pairing["code"]) == (409, "room_full")
    stranger.call("watch", code=pairing["code"])
    for player in cup.pair(pairing):
        room = player.call("join_room", code=pairing["code"])["room"]
        assert room["prompt"] == ["ready", "leave_room", "say"]
        for call, args in {
            "close_room": {},
            "unseat": {},
            "take_seat": {"seat": room["seat"], "hero": "x"},
            "kick": {"username": stranger.name},
        }.items():
            assert player.refused(call, **args) == (403, "in_tournament")


def test_a_block_does_not_stop_two_who_have_to_meet(cup_of):
    cup = cup_of(2)
    one, other = cup.players.values()
    assert one.api("PUT", f"blocks/{other.name}/").status_code == 204
    (pairing,) = cup.start()
    assert cup.play(pairing)["reason"] == "played"


def test_a_swiss_keeps_blocked_players_apart(cup_of):
    cup = cup_of(4)
    one, *others = cup.players.values()
    for other in others[:2]:
        assert one.api("PUT", f"blocks/{other.name}/").status_code == 204
    assert {one.name, others[2].name} in [set(pairing["players"]) for pairing in cup.start()]


def test_a_latecomer_joins_a_swiss_at_the_next_round(site, cup_of):
    cup = cup_of(3, rounds=2)
    cup.start()
    late = site.player()
    cup.enter(late)
    assert cup.read(late)["you"]["next"] == "others"
    play_round(cup, 1)
    cup.end_break(site)
    assert [len(pairing["players"]) for pairing in cup.round(2)] == [2, 2]
    assert cup.standings("points")[late.name] == (0,)
    assert outcome(site.player().api("PUT", cup.route + "entry/")) == "entries_closed"


def test_a_rated_match_changes_ratings_and_cannot_be_given_up_for_free(site, organiser):
    players = [site.player(name) for name in ("Ann", "Ben")]
    cup = Cup(organiser, players, options={"rated": True})
    assert outcome(site.player().api("PUT", cup.route + "entry/")) == "registered_only"
    (pairing,) = cup.start()
    first, second = cup.sit_down(pairing)
    assert first.match["abortable"] == []
    lose(first, second)
    assert cup.decided(pairing)["outcome"] == "second"
    ratings = dict(Rating.objects.values_list("user__username", "rating"))
    assert ratings[first.name] < 1500 < ratings[second.name]


@pytest.mark.parametrize(("players", "status"), [(2, "running"), (1, "cancelled")])
def test_one_with_a_set_time_starts_by_itself(site, cup_of, players, status):
    cup = cup_of(players, starts_at=(timezone.now() + timedelta(hours=2)).isoformat())
    site.pass_time(7000)
    assert cup.read()["status"] == "open"
    site.pass_time(201)
    found = cup.until(lambda found: found["status"] != "open")
    assert found["status"] == status
    assert found["cancelled_because"] == ("too_few_players" if players < 2 else None)


def test_a_result_that_no_process_acted_on_is_found_after_a_restart(site, cup_of):
    cup = cup_of(2, format="knockout")
    (pairing,) = cup.start()
    cup.sit_down(pairing)
    time, processes = site.processes[0].time, len(site.processes)
    site.stop()
    match = Match.objects.get()
    ending = Draft(match.pk, 1, 1, '{"type":"give_up"}', None, Result((0,), "gave_up"))
    assert log.append([ending], time, 0) != [None]
    site.start(processes)
    cup.organiser = site.connect(cup.organiser.sign_in)
    site.run_jobs()
    assert cup.read()["status"] == "finished"
    assert cup.standings("won")[pairing["players"][0]] == (True,)
