"""Rooms, decks and records with a set that a player has made."""

import json
from random import Random

import pytest

from accounts.models import SiteSettings
from decks.models import StoredSet
from matches.models import Match
from matches.verify import verify
from tests.decks.small_set import LINES, build, by_player
from tests.support.client import play

ODD_LINES = [line.replace("Druid", "Mycologist").replace("Shaman", "Zealot") for line in LINES]
ODD_LINES.append("Spore | creature | 9 | 1 | 1 | | Fungus | On play: summon a 1/1 Mould.")


@pytest.fixture
def ana(site):
    return site.player("ana")


@pytest.fixture
def set_id(ana):
    return by_player("ana", ODD_LINES)


def open_room(host, set_id, **fields):
    return host.call("create_room", game="warbands", options={"set": set_id}, **fields)["room"]


def hears_of_set(site, player, **facts):
    site.run_jobs()
    return player.event("room_changed", lambda news: facts.items() <= news["room"]["set"].items())


def test_a_match_keeps_its_version_and_the_next_takes_the_newest(site, ana, set_id):
    ben = site.player()
    room = open_room(ana, set_id.upper())
    assert room["set"] == {"id": set_id, "name": "Wild Things", "version": 1, "state": "active"}
    ben.call("join_room", code=room["code"], hero="zealot")
    first = ben.event("game_start")["match"]
    ana.event("game_start")
    by_player("ana", [line for line in ODD_LINES if "Zealot" not in line], set_id=set_id, life=20)
    hears_of_set(site, ben, version=2)

    site.restart()
    ana, ben = site.connect(ana.sign_in), site.connect(ben.sign_in)
    play([ana, ben], Random(1))
    assert ben.match["view"]["set"] == {"id": set_id, "version": 1}
    ana.call("ready")
    assert ben.refused("ready") == (400, "bad_deck")
    ben.call("take_seat", seat=1, hero="mycologist")
    ben.call("ready")
    view = ben.event("game_start")["view"]
    assert (view["set"]["version"], view["players"][0]["life"]) == (2, 20)

    records = ben.api("GET", "matches/?hero=MYCOLOGIST").json()["results"]
    assert [(each["set"]["version"], each["rated"]) for each in records] == [(2, False), (1, False)]
    assert "Verified" in verify(ben.api("GET", f"matches/{first}/log/").content)
    assert ben.call("usual_game") == {"usual": None}


def test_a_bot_whose_hero_has_left_the_set_takes_another(ana, set_id):
    open_room(ana, set_id, start="host")
    ana.call("add_bot", level="easy", hero="zealot")
    by_player("ana", [line for line in ODD_LINES if "Zealot" not in line], set_id=set_id)
    ana.call("start_game")
    assert [player["hero"] for player in ana.event("game_start")["players"]] == ["Mycologist"] * 2


def close(how, set_id):
    if how == "workshop_off":
        SiteSettings.objects.create(workshop=False)
    else:
        StoredSet.objects.filter(pk=set_id).update(state=how)


@pytest.mark.parametrize(
    ("how", "refusal"),
    [
        ("deleted", (404, "set_gone")),
        ("taken_down", (404, "set_gone")),
        ("workshop_off", (403, "workshop_off")),
    ],
)
def test_a_set_that_goes_starts_nothing_more_and_breaks_nothing(site, ana, set_id, how, refusal):
    ben, cy, dee = site.player(), site.player(), site.player()
    deck = build(ben, set=set_id)
    ben.call("join_room", code=open_room(ana, set_id)["code"], deck=deck["id"])
    match = ben.event("game_start")["match"]
    ana.event("game_start")
    waiting = open_room(cy, set_id)["code"]
    close(how, set_id)

    hears_of_set(site, cy, state=how)
    assert dee.refused("join_room", code=waiting) == refusal
    assert cy.refused("add_bot", level="easy") == cy.refused("ready") == refusal
    assert dee.refused("create_room", game="warbands", options={"set": set_id}) == refusal
    play([ana, ben], Random(1))
    assert ben.event("game_over")["result"]["reason"] == "life"
    assert ben.refused("ready") == refusal
    for answer in (
        site.api("GET", f"sets/{set_id}/"),
        ben.api("POST", f"sets/{set_id}/fill/", {"cards": {}}),
        ben.api("POST", "decks/", {"name": "More", "cards": {}, "set": set_id}),
    ):
        assert (answer.status_code, answer.json()["code"]) == refusal
    for route in (f"decks/{deck['id']}/", f"decks/shared/{deck['code']}/"):
        assert [each["code"] for each in ben.api("GET", route).json()["problems"]] == [refusal[1]]

    replay = site.api("GET", f"matches/{match}/replay/").json()
    cards = site.api("GET", f"sets/{set_id}/?version=1").json()
    assert (replay["match"]["set"]["version"], len(cards["cards"])) == (1, len(ODD_LINES))
    assert ("Wild Things" in json.dumps([replay, cards])) == (how == "workshop_off")
    if how == "taken_down":
        words = {"Wolf", "Spore", "Mould", "Fungus", "Mycologist", "Zealot"}
        assert words <= cards["titles"].keys()
        shown = " ".join([*cards["titles"].values(), *(card["text"] for card in cards["cards"])])
        assert [word for word in words if word in shown] == []


def test_strangers_learn_nothing_of_a_set_until_it_is_in_the_gallery(site, ana, set_id):
    ben, stranger = site.player("ben"), site.player()
    for asked in ({"public": True}, {"options": {"set": set_id, "rated": True}}):
        room = {"game": "warbands", "options": {"set": set_id}} | asked
        assert ana.refused("create_room", **room) == (400, "bad_request")
    StoredSet.objects.filter(pk=set_id).update(listed=True)
    code = open_room(ana, set_id, public=True)["code"]
    assert [room["set"]["id"] for room in stranger.call("rooms")["rooms"]] == [set_id]

    StoredSet.objects.filter(pk=set_id).update(listed=False)
    ben.call("join_room", code=code)
    for player in (ana, ben):
        player.event("game_start")
    seen = json.dumps(stranger.call("rooms"))
    play([ana, ben], Random(1))
    assert Match.objects.get().status == "finished"
    routes = ["matches/", "matches/?player=ana", "matches/export/", "users/ana/", "sets/"]
    answers = [stranger.api("GET", route) for route in routes]
    assert [answer.status_code for answer in answers] == [200] * len(routes)
    guess = stranger.api("GET", "matches/?hero=Mycologist")
    assert guess.status_code == 400
    seen += guess.text + "".join(answer.text for answer in answers)
    assert [word for word in (set_id, "wild things", "mycologist") if word in seen.lower()] == []
