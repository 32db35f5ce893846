from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from accounts.models import EarlierName, Report, Sanction, User
from tests.support.client import PASSWORD, eventually, start_match


@pytest.fixture
def ada(site):
    return site.player("Ada")


def rename(player, name):
    return player.api("PUT", "me/name/", {"username": name})


def register(site, name):
    return site.api("POST", "auth/register/", {"username": name, "password": PASSWORD})


def name_of(player):
    return player.api("GET", "me/").json()["username"]


def pass_days(days):
    EarlierName.objects.update(changed_at=F("changed_at") - timedelta(days=days))


def test_a_name_changes_once_in_30_days(ada):
    assert ada.api("GET", "me/name/").json()["next_change_at"] is None
    changed = rename(ada, " Grace ").json()
    assert changed["user"] == ada.sign_in["user"] | {"username": "Grace"}
    wait = datetime.fromisoformat(changed["next_change_at"]) - timezone.now()
    assert timedelta(days=29, hours=23) < wait <= timedelta(days=30)
    assert rename(ada, "Grace").json() == changed == ada.api("GET", "me/name/").json()

    refused = rename(ada, "GRACE")
    assert (refused.status_code, refused.json()["code"]) == (409, "renamed_recently")
    assert refused.json()["next_change_at"] == changed["next_change_at"]
    pass_days(29)
    assert rename(ada, "Ada").status_code == 409
    pass_days(1)
    assert rename(ada, "ADA").json()["user"]["username"] == "ADA"
    assert rename(ada, "Grace").status_code == 409


def test_a_name_is_judged_as_at_registration_and_a_refusal_costs_nothing(site, ada):
    site.player("Carla")
    for name in ("", "x", "a b", "a" * 25, "<b>", "a\0b", "carla", "CarIa", "Admin", "Guest-123"):
        refused = rename(ada, name)
        assert refused.status_code == 400, name
        assert refused.json()["fields"] == register(site, name).json()["fields"]
    token = ada.api("POST", "tokens/").json()["token"]
    by_program = site.api("PUT", "me/name/", {"username": "Grace"}, token)
    assert by_program.json()["code"] == "token_not_allowed"
    assert rename(ada, "Grace").status_code == 200


def test_the_old_name_stays_its_owners_until_the_account_is_deleted(site):
    carla, other = site.player("Carla"), site.player("Other")
    rename(carla, "Grace")
    for name in ("carla", "CarIa"):
        assert register(site, name).status_code == rename(other, name).status_code == 400
    for name in ("Carla", "Grace"):
        signed_in = site.api("POST", "auth/login/", {"username": name, "password": PASSWORD})
        assert signed_in.json()["user"]["username"] == "Grace"
        assert site.api("GET", f"users/{name}/").json()["username"] == "Grace"
    (earlier,) = carla.api("GET", "me/data/").json()["earlier_names"]
    assert earlier["name"] == "Carla"

    carla.api("POST", "me/delete/", {"password": PASSWORD})
    assert site.api("GET", "users/Carla/").status_code == 404
    assert register(site, "Carla").status_code == 201


def test_of_changes_at_the_same_moment_one_wins(site, ada):
    others = [site.player(name) for name in ("Bo", "Cy", "Di")]
    with ThreadPoolExecutor(3) as pool:
        for_one_player = pool.map(rename, [ada] * 3, ["One", "Two", "Three"])
        assert sorted(answer.status_code for answer in for_one_player) == [200, 409, 409]
        for_one_name = pool.map(rename, others, ["Same", "same", "SAME"])
        assert sorted(answer.status_code for answer in for_one_name) == [200, 400, 400]
    assert EarlierName.objects.count() == 2


def test_a_renamed_player_chooses_at_once_but_never_what_was_taken_away(site, ada, mod):
    rename(ada, "Troll")
    mod.sanction(ada, "rename")
    assert ada.api("GET", "me/name/").json()["next_change_at"] is None
    for name in ("Troll", "TROLL", "Tro11"):
        assert "moderator" in rename(ada, name).json()["fields"]["username"][0]
    assert rename(ada, "Ogre").status_code == 200
    assert rename(ada, "Grace").status_code == 409
    first = Sanction.objects.get()
    assert "no longer in force" in mod.told(mod.act("accounts/sanction", "lift", first.pk))[0]

    mod.sanction(ada, "rename")  # for the same reason, within five minutes
    assert name_of(ada).startswith("Player-")
    for name in ("Troll", "Ogre"):
        assert rename(ada, name).status_code == register(site, name).status_code == 400
        assert site.api("GET", f"users/{name}/").status_code == 404
    mod.act("accounts/sanction", "lift", Sanction.objects.latest("pk").pk)
    assert name_of(ada) == "Ogre"
    assert rename(ada, "Grace").status_code == 409


def test_moderators_see_earlier_names_and_reports_follow_the_player(site, ada, mod):
    reporter = site.player("Bo")
    reporter.api("POST", "reports/", {"username": "Ada", "reason": "name"})
    rename(ada, "Grace")
    reporter.api("POST", "reports/", {"username": "Ada", "reason": "abuse"})
    grace = User.objects.get(username="Grace")
    assert [report.user for report in Report.objects.all()] == [grace, grace]
    assert "Grace" in mod.get("accounts/user/", q="ad").text
    for page in (f"user/{grace.pk}", f"report/{Report.objects.first().pk}"):
        text = mod.get(f"accounts/{page}/change/").text
        assert "Earlier names of <bdi>Grace</bdi>" in text
        assert "<bdi>Ada</bdi>" in text


def test_an_open_room_its_match_and_its_chat_show_the_new_name(site, ada):
    other = site.player()
    start_match(ada, other, public=True)
    ada.call("say", text="Hello")
    rename(ada, "Grace")
    other.event("room_changed", lambda args: args["room"]["host"] == "Grace")
    assert other.call("look")["match"]["players"][0]["username"] == "Grace"
    assert other.call("recent_chat")["lines"][0]["username"] == "Grace"
    eventually(lambda: [room["host"] for room in other.call("rooms")["rooms"]] == ["Grace"])
    ada.move()
    other.call("give_up")
    assert other.event("game_over")["players"][0]["username"] == "Grace"


def test_friends_challenges_and_slow_matches_show_the_new_name(site, ada):
    bo, slow = site.player("Bo"), {"turn_days": 1}
    ada.api("PUT", "friends/Bo/")
    sent = ada.call("challenge", username="Bo", options=slow)["challenge"]
    match = bo.call("accept_challenge", id=sent["id"])["match"]
    bo.call("open_match", match=match)
    ada.call("challenge", username="Bo")
    rename(ada, "Grace")
    assert bo.api("PUT", "friends/Ada/").status_code == 204
    assert [each["username"] for each in bo.api("GET", "friends/").json()["results"]] == ["Grace"]
    assert [each["from"] for each in bo.call("challenges")["challenges"]] == ["Grace"]
    snapshot = bo.call("open_match", match=match)["match"]
    for shown in (snapshot, *bo.call("my_matches")["matches"]):
        assert {player["username"] for player in shown["players"]} == {"Grace", "Bo"}
