"""Trying a finished match again from one of its moves."""

from random import Random

import pytest

from accounts.guards import limits
from accounts.models import SiteSettings
from decks.models import StoredDeck, StoredSet
from games import catalog
from games.elemental.game import Elemental
from games.heroes.game import Heroes
from games.version_1 import Heroes1
from matches.models import Match, Tally
from matches.models.records import new_public_id
from matches.reviews import step
from matches.verify import verify
from rooms.lobby import admission, retries
from rooms.realtime import job_runner
from tests.decks.small_set import LINES, build, by_player
from tests.support.client import eventually, play, start_match


def finished(players, moves, **room):
    start_match(*players, **room)
    play(players, Random(2), moves)
    players[0].call("give_up")
    return players[0].event("game_over")["match"]


def try_again(player, match, ply, **more):
    room = player.call("try_again", match=match, ply=ply, **{"level": "easy"} | more)["room"]
    return room, player.event("game_start")


def play_out(player):
    chance = Random(3)
    while not player.match["result"]:
        if player.match["prompt"]:
            player.move(chance.choice(player.match["prompt"]))
        else:
            player.receive()
    return player.event("game_over")


def frame(site, match, ply, seat=None):
    query = "" if seat is None else f"?seat={seat}"
    return site.api("GET", f"matches/{match}/replay/{query}").json()["frames"][ply]


def ids_in(answer):
    return [each["id"] for each in answer.json()["results"]]


def test_a_retry_goes_on_from_what_its_player_saw_and_counts_for_nothing(site, mod):
    ana, ben, cy = site.player("ana"), site.player("ben"), site.player("cyd")
    options = {"essences": "classic", "best_of": 3}
    original = finished([ana, ben], 8, game="heroes", hero="druid", options=options)
    tallies, before = list(Tally.objects.values()), frame(site, original, 5)
    seat = before["turn"]

    room, start = try_again(cy, original, 5)
    assert (room["retry"], room["seat"]) == ({"match": original, "ply": 5}, seat)
    assert (room["seats"][0]["hero"], room["prompt"]) == ("druid", ["leave_room"])
    terms = {"turn_seconds": None, "on_timeout": "skip", "spectators": False, "rated": False}
    assert start["options"] == terms | {"essences": "classic", "tried_again": True}
    assert room["options"] == start["options"]
    assert (start["ply"], start["events"]) == (0, [])
    assert start["view"] == frame(site, original, 5, seat)["view"]
    assert ben.refused("watch", code=room["code"]) == (403, "no_spectators")
    assert cy.api("GET", f"matches/{start['match']}/log/").status_code == 409
    assert ids_in(cy.api("GET", "matches/?player=cyd")) == [start["match"]]
    cy.move()

    site.restart()
    cy = site.connect(cy.sign_in)
    ending = play_out(cy)
    tried = ending["match"]
    assert [player["experience"] for player in ending["players"]] == [0, 0]
    assert cy.call("usual_game") == {"usual": None}
    assert ids_in(cy.api("GET", "matches/?player=cyd")) == [tried]
    assert [each["id"] for each in cy.api("GET", "me/data/").json()["matches"]] == [tried]
    assert ids_in(site.api("GET", "matches/?player=cyd")) == []
    assert ids_in(site.api("GET", "matches/")) == []
    log = site.api("GET", f"matches/{tried}/log/")
    assert "Verified" in verify(log.content)
    assert not any(secret in log.text for secret in (original, '"ana"', '"ben"'))
    assert list(Tally.objects.values()) == tallies
    mod.act("matches/match", "void", Match.objects.get(public_id=tried).pk)
    assert cy.event("match_annulled")["match"] == tried
    assert list(Tally.objects.values()) == tallies

    cy.call("ready")
    second = cy.event("game_start")
    assert second["view"] == start["view"]
    assert second["commitment"] != start["commitment"]
    cy.call("leave_room")
    assert Match.objects.get(public_id=second["match"]).result["reason"] == "voided"
    assert ids_in(cy.api("GET", "matches/?player=cyd")) == ids_in(cy.api("GET", "matches/")) == []
    downloaded = [each["id"] for each in cy.api("GET", "me/data/").json()["matches"]]
    assert downloaded == [second["match"], tried]


def test_a_retry_keeps_its_version_of_the_set_and_needs_no_stored_deck(site):
    ana, cy = site.player("ana"), site.player()
    set_id = by_player("ana", LINES)
    room = {"game": "warbands", "options": {"set": set_id}, "deck": build(ana, set=set_id)["id"]}
    original = finished([ana, site.player()], 4, **room)
    by_player("ana", [line.replace("Druid", "Zealot") for line in LINES], set_id=set_id, life=20)
    StoredDeck.objects.all().delete()
    dealt = frame(site, original, 0)

    room, start = try_again(cy, original, 0, seat=1)
    assert (room["set"]["version"], start["view"]["set"]["version"]) == (1, 1)
    heroes = [player["hero"] for player in dealt["view"]["players"]]
    assert [(each["hero"], each["deck"]) for each in room["seats"]] == [(h, None) for h in heroes]
    assert (start["turn"], start["view"]["phase"]) == (0, "mulligan")
    assert cy.reach(1)["turn"] == 1
    tried = play_out(cy)["match"]
    assert frame(site, tried, 0, seat=1)["view"] == frame(site, original, 0, seat=1)["view"]
    site.run_jobs()
    assert StoredSet.objects.get(pk=set_id).plays == 0

    _, nested = try_again(cy, tried, 3)
    assert nested["view"] == frame(site, tried, 3, nested["seat"])["view"]
    cy.call("give_up")
    assert "Verified" in verify(cy.api("GET", f"matches/{nested['match']}/log/").content)
    StoredSet.objects.filter(pk=set_id).update(state="taken_down")
    assert cy.refused("ready") == (404, "set_gone")
    assert cy.refused("try_again", match=original, ply=0) == (404, "set_gone")


def test_a_retry_is_played_and_reviewed_by_the_rules_of_its_original(site, pair, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setitem(catalog._LATEST, Heroes.name, Heroes1())
        original = finished(pair, 2, game="heroes")
    _, start = try_again(pair[0], original, 2)
    assert start["view"] == frame(site, original, 2, start["seat"])["view"]
    assert Match.objects.get(public_id=start["match"]).rules_version == 1
    pair[0].move()
    pair[0].call("give_up")
    monkeypatch.setattr(step, "LIMITS", step.Limits(search=0))
    monkeypatch.setattr(job_runner, "NICENESS", 0)  # other tests keep every core busy
    route = f"matches/{start['match']}/review/"
    assert pair[0].api("POST", route).status_code == 202
    eventually(lambda: pair[0].api("GET", route).json()["status"] == "done")
    assert pair[0].api("GET", route).json()["moves"][0]["seat"] == start["seat"]


def test_what_cannot_be_tried_again_is_refused_and_costs_no_seat(site, pair, monkeypatch, caplog):
    original, cy = finished(pair, 4), site.player()
    room, live = try_again(cy, original, 3)

    def refusal(**args):
        return cy.refused("try_again", **{"match": original, "ply": 4} | args)

    assert refusal(match="nowhere\0") == (404, "not_found")
    assert refusal(match=live["match"], ply=0) == (409, "match_live")
    for nonsense in ({"ply": 5}, {"ply": 2**62}, {"ply": -1}, {"seat": 2}, {"level": "odd"}):
        assert refusal(**nonsense) == (400, "bad_request")
    for game, code in (("jinhua", "no_retry"), ("gone", "game_removed")):
        fields = Match.objects.values().get(public_id=original) | {"game": game, "rules_version": 1}
        copy = Match.objects.create(**fields | {"id": None, "public_id": new_public_id()})
        assert refusal(match=copy.public_id) == (409, code)
    with monkeypatch.context() as patch:
        patch.setattr(retries, "MOST_SECONDS", -1)
        assert refusal() == (409, "retry_too_long")
    with monkeypatch.context() as patch:
        patch.setattr(admission, "BOT_GAMES_PER_ADDRESS", 0)
        assert refusal() == (429, "rate_limited")
    with monkeypatch.context() as patch:
        patch.setattr(Elemental, "apply", lambda *_: 1 / 0)
        assert refusal() == (409, "no_retry")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    SiteSettings.objects.create(withheld_games=["elemental"])
    assert refusal() == (403, "game_not_offered")
    assert cy.call("look")["room"]["code"] == room["code"]


@pytest.mark.any_stack
def test_the_entries_of_retries_of_retries_and_their_deals_are_limited(pair, monkeypatch):
    monkeypatch.setattr(retries, "MOST_ENTRIES", 4)
    monkeypatch.setattr(limits, "RETRIES_PER_USER", limits.RETRIES_PER_USER._replace(most=2))
    original, ana = finished(pair, 6), pair[0]
    assert ana.refused("try_again", match=original, ply=5) == (409, "retry_too_long")
    _, start = try_again(ana, original, 4)
    ana.call("give_up")
    assert ana.refused("try_again", match=start["match"], ply=0) == (409, "retry_too_long")
    ana.call("ready")
    ana.call("give_up")
    assert ana.refused("ready") == (429, "rate_limited")
