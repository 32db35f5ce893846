from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F

from accounts.guards.callers import BROWSER_COOKIE
from accounts.models import Sanction, User
from accounts.models.conduct import FOR_GOOD
from accounts.signing_in import resets
from tests.support.client import PASSWORD, start_match
from tests.support.moderation import Staff


@pytest.fixture
def processes():
    return 2


@pytest.fixture
def pair(site):
    return site.player("Troll"), site.player()


def log_in(site):
    return site.api("POST", "auth/login/", {"username": "Troll", "password": PASSWORD})


def age_sanctions(**span):
    span = timedelta(**span)
    Sanction.objects.update(created_at=F("created_at") - span)
    Sanction.objects.exclude(until=FOR_GOOD).update(until=F("until") - span)


def test_a_ban_closes_sockets_everywhere_forfeits_and_ends_every_way_in(site, mod, playing):
    troll, other = playing
    tabs = [troll, site.connect(troll.sign_in), site.connect(troll.sign_in)]
    token = troll.api("POST", "tokens/").json()["token"]
    mod.sanction(troll, "ban")
    for tab in tabs:
        assert tab.close_code() == 4403
        assert tab.event("sanction")["message"].endswith("Reason: Be kind.")
    assert other.event("game_over")["result"] == {"winners": [1], "reason": "gave_up"}
    assert other.event("player_left")["username"] == "Troll"
    for response in (
        log_in(site),
        site.api("POST", "auth/refresh/", {"refresh": troll.sign_in["refresh"]}),
        troll.api("GET", "me/"),
        site.api("GET", "me/", token=token),
    ):
        assert (response.status_code, response.json()["code"]) == (401, "banned")
        assert "Be kind." in response.json()["message"]
    assert site.connect(hello=False).refused("hello", token=troll.token) == (401, "bad_token")
    age_sanctions(hours=25)
    assert log_in(site).status_code == 200


def test_switching_a_user_off_forfeits_too(playing):
    User.objects.filter(username="Troll").update(is_active=False)
    assert playing[0].close_code() == 4403
    assert playing[1].event("game_over")["result"]["winners"] == [1]


def test_a_ban_can_cover_the_browser_and_for_a_day_the_address(site, mod):
    made = site.api("POST", "auth/guest/")
    troll = site.connect(made.json())
    same_browser = {"Cookie": f"{BROWSER_COOKIE}={made.cookies[BROWSER_COOKIE]}"}
    mod.sanction(troll, "ban", hours=0, address="on")
    account = {"username": "Fresh", "password": PASSWORD}
    assert site.api("POST", "auth/register/", account).json()["code"] == "banned"
    assert "Be kind" not in site.api("POST", "auth/guest/").text
    age_sanctions(hours=25)
    assert site.api("POST", "auth/guest/").status_code == 201
    assert "for good" in site.api("POST", "auth/guest/", headers=same_browser).json()["message"]
    mod.act("accounts/sanction", "lift", Sanction.objects.get().pk)
    assert site.api("POST", "auth/guest/", headers=same_browser).status_code == 201


def test_a_mute_stops_chat_and_not_play_until_it_expires(mod, playing):
    troll, _ = playing
    mod.sanction(troll, "mute", hours=1)
    assert troll.event("sanction")["kind"] == "mute"
    assert troll.refused("say", text="x") == troll.refused("shout", text="x") == (403, "muted")
    assert troll.move() == 1
    age_sanctions(minutes=61)
    assert troll.call("say", text="sorry") == {}


def test_a_warning_waits_for_a_player_who_is_away_until_they_have_seen_it(site, mod, pair):
    mod.sanction(pair[0], "warn")
    (warning,) = log_in(site).json()["sanctions"]
    assert warning["message"] == "A moderator has warned you. Reason: Be kind."
    route = f"me/sanctions/{warning['id']}/seen/"
    assert [player.api("POST", route).status_code for player in pair] == [204, 404]
    assert log_in(site).json()["sanctions"] == []


def test_a_new_name_shows_in_the_room_and_is_told_to_its_owner(site, mod, pair):
    start_match(*pair)
    mod.sanction(pair[0], "rename")
    room = pair[1].event("room_changed", lambda args: args["room"]["host"] != "Troll")["room"]
    assert room["host"] in pair[0].event("sanction")["message"]
    assert site.api("GET", "users/Troll/").status_code == 404
    assert log_in(site).json()["user"]["username"] == room["host"]
    again = site.api("POST", "auth/register/", {"username": "troll", "password": PASSWORD})
    assert again.json()["fields"] == {"username": ["That name is taken."]}


def test_a_logout_during_a_ban_still_holds_after_it(site, mod, pair):
    mod.sanction(pair[0], "ban")
    site.api("POST", "auth/logout/", {"refresh": pair[0].sign_in["refresh"]})
    age_sanctions(hours=25)
    assert pair[0].api("GET", "me/").json()["code"] == "bad_token"


def test_a_warning_given_while_the_socket_was_down_comes_after_hello_until_it_is_seen(site, mod):
    troll = site.player()
    site.disconnect(troll)
    mod.sanction(troll, "warn")
    site.run_jobs()
    back = site.connect(troll.sign_in)
    assert back.events == []
    warning = back.event("sanction")
    assert warning["message"].endswith("Reason: Be kind.")
    back.api("POST", f"me/sanctions/{warning['id']}/seen/")
    assert site.connect(troll.sign_in).heard("sanction") == []


@pytest.mark.parametrize("kind", ["warn", "mute", "rename", "ban"])
def test_a_double_click_imposes_one_sanction(site, pair, kind):
    def click(moderator):
        with closing(connection):
            return moderator.told(moderator.sanction(pair[0], kind))[0]

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(click, [Staff("One"), Staff("Two")]))
    assert sum("already has that sanction" in answer for answer in answers) == 1
    assert Sanction.objects.count() == 1


def test_a_longer_ban_is_another_and_lifting_one_says_that_the_other_stands(site, mod, pair):
    mod.sanction(pair[0], "ban")
    assert mod.told(mod.sanction(pair[0], "ban", hours=0)) == ["Banned Troll for good."]
    first, second = (sanction.pk for sanction in Sanction.objects.order_by("pk"))
    assert [
        mod.told(mod.act("accounts/sanction", "lift", pk)) for pk in (first, second, second)
    ] == [
        ["Ban for Troll: lifted, but another is still in force."],
        ["Ban for Troll: lifted."],
        ["Ban for Troll is lifted already, so nothing more was done."],
    ]


def test_a_warning_that_is_lifted_is_not_shown(site, mod, pair):
    mod.sanction(pair[0], "warn")
    mod.act("accounts/sanction", "lift", Sanction.objects.get().pk)
    assert log_in(site).json()["sanctions"] == []
    assert Sanction.objects.get().lifted


def test_lifting_a_rename_gives_the_name_back(site, mod, pair):
    start_match(*pair)
    for reason in ("Rude.", "Still rude."):
        mod.sanction(pair[0], "rename", reason=reason)
    first, second = Sanction.objects.order_by("pk")
    assert mod.told(mod.act("accounts/sanction", "lift", first.pk)) == [
        "Gave Troll their name back."
    ]
    pair[0].event("sanction", lambda told: "given you back the name Troll" in told["message"])
    assert pair[1].call("look")["room"]["host"] == "Troll"
    assert "lifted already" in mod.told(mod.act("accounts/sanction", "lift", second.pk))[0]


def test_a_renamed_player_is_found_reported_and_blocked_by_the_old_name(site, mod, playing):
    troll, other = playing
    troll.call("say", text="rude words")
    mod.sanction(troll, "rename")
    new = User.objects.get(former_name="Troll").username
    for page in ("accounts/user/", "matches/match/", "rooms/line/"):
        assert new in mod.get(page, q="TROLL").text, page
    body = {"username": "Troll", "reason": "abuse", "line": other.event("say")["id"]}
    assert other.api("POST", "reports/", body).status_code == 201
    assert other.api("PUT", "blocks/Troll/").status_code == 204
    account = {"username": "Trоll", "password": PASSWORD}
    assert site.api("POST", "auth/register/", account).status_code == 400


def test_a_deleted_account_cannot_be_renamed_or_brought_back(site, mod, pair):
    pair[0].api("POST", "me/delete/", {"password": PASSWORD})
    page, owner = f"accounts/user/{pair[0].sign_in['user']['id']}", Staff("Boss", owner=True)
    assert mod.decide(page, "rename").status_code == 403
    assert owner.post(f"{page}/change/", username="Back", is_active="on").status_code == 403


def test_the_owner_saves_a_user_without_changing_their_name_or_minding_old_look_alikes(site):
    owner = Staff("Boss", owner=True)
    users = [User.objects.create(username=name) for name in ("Carla", "Cаrla", "Mª")]
    for user in users:
        saved = owner.post(f"accounts/user/{user.pk}/change/", username=user.username, bot="on")
        assert "changed successfully" in owner.told(saved)[0]
    assert set(User.objects.filter(bot=True).values_list("username", flat=True)) == {
        user.username for user in users
    }
    taken = owner.post(f"accounts/user/{users[2].pk}/change/", username="CarIa")
    assert "looks too much like" in taken.text


def test_a_reset_link_lets_no_banned_player_in_and_works_once_the_ban_is_over(site, mod, pair):
    token = resets.path_for(User.objects.get(username="Troll")).partition("#")[2]
    body = {"token": token, "new_password": "quite another phrase"}
    mod.sanction(pair[0], "ban", hours=1)
    refused = site.api("POST", "auth/reset/", body)
    assert (refused.status_code, refused.json()["code"]) == (401, "banned")
    assert "set-cookie" not in refused.headers
    age_sanctions(hours=2)
    assert site.api("POST", "auth/reset/", body).status_code == 200


def test_a_ban_that_covers_more_is_no_repeat(site, mod, pair):
    mod.sanction(pair[0], "ban")
    mod.sanction(pair[0], "ban", address="on")
    assert site.api("POST", "auth/guest/").json()["code"] == "banned"


def test_a_renamed_guest_who_has_registered_keeps_the_name_that_they_chose(mod, pair):
    mod.sanction(pair[1], "rename")
    pair[1].api("POST", "auth/upgrade/", {"username": "Nice", "password": PASSWORD})
    mod.act("accounts/sanction", "lift", Sanction.objects.get().pk)
    assert pair[1].api("GET", "me/").json()["username"] == "Nice"
