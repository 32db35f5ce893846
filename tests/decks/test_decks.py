from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.guards import limits
from accounts.models import User
from decks.models import StoredDeck
from rooms.lobby.upkeep import guests
from tests.decks.small_set import WOLVES, build, publish
from tests.support.client import PASSWORD


@pytest.fixture
def ana(site):
    publish()
    return site.player()


def test_a_deck_is_built_changed_shared_and_deleted(site, ana):
    deck = build(ana, {" wolf": 3, "WOLF": 2, "spark": 5, "Ox": 0}, name=" My\n pack ")
    assert (deck["name"], deck["hero"], deck["cards"]) == ("My pack", "Druid", WOLVES)
    assert deck["problems"] == []
    route, shared = f"decks/{deck['id']}/", f"decks/shared/{deck['code'].lower()}/"

    changed = ana.api("PATCH", route, {"cards": {"ox": 1}, "hero": "shaman", "revision": 1}).json()
    assert (changed["cards"], changed["hero"], changed["revision"]) == ({"Ox": 1}, "Shaman", 2)
    assert changed["problems"]
    assert ana.api("PATCH", route, {"name": "B", "revision": 1}).json()["code"] == "deck_changed"
    public = ("code", "set", "set_version", "name", "hero", "cards", "problems")
    assert site.api("GET", shared).json() == {field: changed[field] for field in public}

    filled = ana.api("POST", "sets/core/fill/", {"hero": "shaman", "cards": {"ox": 9}}).json()
    assert filled["cards"]["Ox"] >= 9
    other = build(ana, filled["cards"], hero="Shaman")
    assert ana.api("GET", "decks/").json()["results"] == [other, changed]
    assert ana.api("DELETE", route).status_code == 204
    assert site.api("GET", shared).status_code == 404


def test_bad_input_names_its_cause_and_stores_nothing(ana):
    illegal = {"name": "A", "hero": "Druid", "cards": {"Imp": 1, "Nothing": 1}}
    refusal = ana.api("POST", "decks/", illegal).json()
    assert refusal["code"] == "bad_deck"
    assert {problem["card"] for problem in refusal["problems"]} == {"Imp", "Nothing", None}
    many = dict.fromkeys(map(str, range(121)), 1)
    bad_cards = [[], {"Ox": -1}, {"Ox": 100}, {"Ox": True}, {"\0": 1}, {"x" * 61: 1}, many]
    bad = {"cards": bad_cards, "name": ["", "\u200b", "x" * 61], "set": ["other"]}
    for field, values in bad.items():
        for value in values:
            answer = ana.api("POST", "decks/", illegal | {"draft": True, field: value})
            assert list(answer.json()["fields"]) == [field], value
    assert not StoredDeck.objects.exists()


def test_a_deck_that_a_new_version_breaks_says_why_and_loses_nothing(ana):
    route = f"decks/{build(ana)['id']}/"
    publish(lines=["Wolf | creature | 1 | 2 | 2 | Shaman | |", "Ox | creature | 2 | 2 | 3 | Druid"])
    broken = ana.api("GET", route, headers={"Accept-Language": "es"}).json()
    messages = {problem["card"]: problem["message"] for problem in broken["problems"]}
    assert broken["cards"] == WOLVES
    assert "Lobo" in messages["Wolf"]
    assert "Spark" in messages["Spark"]
    publish()
    assert ana.api("GET", route).json()["problems"] == []


def test_requests_that_race_stop_at_a_hundred_decks(ana):
    owner, body = User.objects.get(), {"name": "A", "cards": WOLVES}
    StoredDeck.objects.bulk_create(
        StoredDeck(owner=owner, set_id="core", hero="Druid", **body) for _ in range(99)
    )
    with ThreadPoolExecutor(4) as tabs:
        statuses = tabs.map(lambda _: ana.api("POST", "decks/", body).status_code, range(4))
    assert sorted(statuses) == [201, 409, 409, 409]


def test_guessing_codes_is_limited_and_a_ban_hides_a_shared_deck(site, ana, mod, monkeypatch):
    monkeypatch.setattr(
        limits, "DECK_CODES_PER_ADDRESS", limits.DECK_CODES_PER_ADDRESS._replace(most=2)
    )
    shared = f"decks/shared/{build(ana)['code']}/"
    assert [site.api("GET", shared).status_code for _ in range(3)] == [200] * 3
    mod.sanction(ana, "ban", browser="")
    assert [site.api("GET", shared).status_code for _ in range(3)] == [404, 404, 429]


def test_decks_follow_their_account_to_its_end(site, ana):
    deck = build(ana)
    account = {"username": "Ana", "password": PASSWORD}
    ana.token = ana.api("POST", "auth/upgrade/", account).json()["access"]
    assert [each["id"] for each in ana.api("GET", "me/data/").json()["decks"]] == [deck["id"]]
    assert ana.api("POST", "me/delete/", account).status_code == 204
    assert not StoredDeck.objects.exists()

    build(site.player())
    guest = User.objects.filter(guest=True)
    guest.get().sign_ins.all().delete()
    guest.update(date_joined="2020-01-01T00:00Z")
    guests.purge()
    assert not StoredDeck.objects.exists()
