"""Entering and leaving, and what a player brings."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import SignIn, User
from matches.models import Match
from tests.decks import small_set
from tests.support.tournaments import Cup, outcome
from tournaments import entering, models


def test_entering_and_leaving_twice_is_the_same_as_once(site, organiser):
    player = site.player()
    cup = Cup(organiser, [player, player])
    assert list(cup.standings()) == [player.name]
    cup.leave(player)
    cup.leave(player)
    assert (cup.standings(), cup.read(player)["you"]) == ({}, None)
    for wrong in ("x", "a" * 16, "%00"):
        assert outcome(player.api("PUT", f"tournaments/{wrong}/entry/")) == "not_found"


def test_entry_is_refused_when_full_begun_blocked_or_in_too_many(site, cup_of, monkeypatch):
    monkeypatch.setattr(models, "MOST_IN_ROUND_ROBIN", 2)
    monkeypatch.setattr(entering, "MOST_ENTERED", 1)
    cup, other, late = cup_of(2, format="round_robin"), cup_of(0), site.player()
    assert outcome(late.api("PUT", cup.route + "entry/")) == "tournament_full"
    assert cup.do("bots", level="easy") == "tournament_full"
    cup.start()
    assert outcome(late.api("PUT", cup.route + "entry/")) == "entries_closed"
    busy = next(iter(cup.players.values()))
    assert outcome(busy.api("PUT", other.route + "entry/")) == "too_many_tournaments"
    assert cup.organiser.api("PUT", f"blocks/{late.name}/").status_code == 204
    assert outcome(late.api("PUT", other.route + "entry/")) == "blocked"


def test_somebody_who_leaves_a_swiss_forfeits_their_board_and_may_come_back(site, cup_of):
    cup = cup_of(4)
    left, played = cup.start()
    leaver = cup.pair(left)[1]
    cup.leave(leaver)
    assert cup.decided(left)["outcome"] == "first"
    assert cup.read(leaver)["you"]["next"] == "out"
    cup.enter(leaver)
    cup.play(played)
    cup.end_break(site)
    assert any(leaver.name in pairing["players"] for pairing in cup.round(2))


def test_a_round_robin_goes_on_without_a_wait_for_those_who_left(site, cup_of):
    cup = cup_of(4, format="round_robin")
    cup.start()
    stayer, *leavers = cup.players.values()
    for player in leavers:
        cup.leave(player)
    cup.end_break(site)
    assert cup.until(lambda found: found["status"] == "finished")["round"] == 3
    assert cup.standings("points", "won")[stayer.name] == (3, True)


def test_a_hero_is_secret_until_the_start_and_fixed_from_then(site, organiser):
    ann, ben = site.player(), site.player()
    games = organiser.call("games")["games"]
    usual, other = [h["name"] for g in games if g["name"] == "heroes" for h in g["heroes"]][:2]
    cup = Cup(organiser, [ann, ben], game="heroes")
    assert outcome(ann.api("PUT", cup.route + "entry/", {"hero": "Nobody"})) == "bad_request"
    cup.enter(ann, hero=other)
    cup.enter(ann)
    assert set(cup.standings("hero").values()) == {(None,)}
    (pairing,) = cup.start()
    cup.enter(ann, hero=other.upper())
    assert outcome(ann.api("PUT", cup.route + "entry/", {"hero": usual})) == "in_tournament"
    ann.call("join_room", code=pairing["code"], hero=usual)
    cup.sit_down(pairing)
    heroes = {player["username"]: player["hero"] for player in ann.match["players"]}
    assert heroes == {ann.name: other, ben.name: usual}


def test_the_set_and_the_decks_stay_as_they_were_on_entry(site, organiser):
    set_id = small_set.by_player("Olga")
    settings = {"game": "warbands", "options": {"set": set_id}}
    public = organiser.api("POST", "tournaments/", {"name": "Cup", "public": True} | settings)
    assert outcome(public) == "bad_request"
    cup, ann, ben = Cup(organiser, **settings), site.player(), site.player()
    deck = small_set.build(ann, set=set_id, hero="Druid")["id"]
    assert outcome(ben.api("PUT", cup.route + "entry/", {"deck": deck})) == "bad_deck"
    cup.enter(ann, deck=deck)
    cup.enter(ben)
    assert ann.api("DELETE", f"decks/{deck}/").status_code == 204
    small_set.by_player("Olga", small_set.LINES[1:], set_id=set_id, life=20)

    (pairing,) = cup.start()
    cup.sit_down(pairing)
    assert ann.call("look")["room"]["set"]["version"] == 1
    assert deck not in "".join(ben.received) + str(cup.read(ben))
    seat = ann.match["seat"]
    ann.call("give_up")
    setup = Match.objects.get().setup
    assert (setup["decks"][seat]["cards"], setup["rules"]["life"]) == (small_set.WOLVES, 8)


def test_a_guest_who_has_only_entered_is_not_cleared_away(site, cup_of):
    cup = cup_of(1)
    SignIn.objects.filter(user__guest=True).delete()
    User.objects.update(date_joined=timezone.now() - timedelta(hours=2))
    site.run_jobs()
    assert list(cup.standings()) == list(cup.players)
