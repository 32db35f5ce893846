"""Pairings that need no room, and those of the site's bots."""

from matches.models import Match, Rating
from tests.support.client import eventually
from tests.support.slow import DAY
from tests.support.tournaments import Cup


def test_a_slow_series_starts_each_match_by_itself(cup_of):
    cup = cup_of(2, format="knockout", best_of=3, options={"turn_days": 1})
    (pairing,) = cup.start()
    first, second = cup.pair(pairing)
    seats = []
    for _ in range(2):
        called = first.event("pairing")
        assert (called["tournament"], called["code"]) == (cup.id, None)
        seats.append(first.call("open_match", match=called["match"])["match"]["seat"])
        first.call("give_up", match=called["match"])
    decided = cup.decided(pairing)
    assert (seats, decided["wins"], len(decided["matches"])) == ([0, 1], [0, 2], 2)
    assert second.call("my_matches")["matches"] == []


def test_never_moving_in_a_slow_match_is_not_showing_up(site, organiser):
    for rated, names in ((False, ("Ann", "Ben")), (True, ("Cal", "Dee"))):
        options = {"turn_days": 1, "rated": rated}
        cup = Cup(organiser, map(site.player, names), best_of=3, options=options)
        (pairing,) = cup.start()
        site.pass_time(DAY + 1)
        decided = cup.decided(pairing)
        assert (decided["outcome"], decided["reason"]) == ("second", "no_show")
    assert not Rating.objects.filter(matches__gt=0).exists()


def test_a_bot_plays_its_turns_in_a_slow_match(site, cup_of):
    cup = cup_of(1, options={"turn_days": 1})
    assert cup.do("bots", level="easy") == 200
    (person,) = cup.players.values()
    (pairing,) = cup.start()
    match = person.call("open_match", match=pairing["matches"][0])["match"]
    assert match["seat"] == 0
    person.event("your_turn")
    person.call("end_turn", match=match["match"], ply=0)
    assert len(person.call("my_matches")["matches"]) == 1
    person.event("your_turn")
    (listed,) = person.call("my_matches")["matches"]
    assert listed["turn"] == 0
    assert DAY - 20 < listed["remaining_ms"] / 1000 <= DAY


def test_bots_play_people_unrated_and_each_other_unwatched(site, organiser):
    cup = Cup(organiser, [organiser], format="knockout", options={"rated": True})
    assert cup.do("start") == "too_few_players"
    for level in ("easy", "Normal", "easy"):
        assert cup.do("bots", level=level) == 200
    _, of_bots = cup.start()
    assert (of_bots["players"], of_bots["code"]) == (["Normal bot", "Easy bot"], None)
    site.pass_time(3)
    assert cup.decided(of_bots)["reason"] == "played"
    cup.end_break(site)

    (final,) = cup.round(2)
    organiser.call("join_room", code=final["code"])
    organiser.call("ready")
    organiser.event("game_start")
    organiser.call("give_up")
    eventually(lambda: cup.read()["status"] == "finished")
    assert cup.standings("rank")["Olga"] == (2,)
    assert not Match.objects.filter(rated=True).exists()
