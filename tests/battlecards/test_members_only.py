"""The walks take routes and calls from the code, so one that is added later is tried too."""

from datetime import timedelta
from urllib.parse import quote

import pytest
from django.db import OperationalError
from django.urls import get_resolver, resolve
from django.utils.regex_helper import normalize
from rest_framework_simplejwt.tokens import AccessToken

from accounts.api.cookies import REFRESH_COOKIE
from accounts.models import Invitation, SiteSettings
from matches.models import Match
from rooms.calls import CALLS
from tests.support.client import PASSWORD, sign_up, start_match
from tests.support.moderation import Staff
from tests.support.pages import PAGES

STILL_OPEN = {
    *("/signin/", "/register/", "/forgot/", "/reset/"),
    *("/mail/confirm/", "/mail/unsubscribe/"),
    *("/api/v1/mail/confirm/", "/api/v1/mail/unsubscribe/123456/"),
    *("/offline/", "/manifest.webmanifest", "/metrics"),
    *(f"/api/v1/auth/{route}/" for route in ("login", "refresh", "logout", "register", "upgrade")),
    *("/api/v1/auth/forgot/", "/api/v1/auth/reset/"),
}


@pytest.fixture
def processes():
    return 2


@pytest.fixture
def owner(site):
    SiteSettings.objects.create()
    return Staff("Owner", owner=True)


def switch(site, owner, on=True, **more):
    form = {"name": "Club", "registration": "open", "guests_may_play": True, "games": "elemental"}
    answer = owner.post("accounts/sitesettings/1/change/", **form | more, members_only=on)
    site.run_jobs()
    return answer


def cookie(sign_in):
    return {"Cookie": f"{REFRESH_COOKIE}={sign_in['refresh']}"}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def get(site, address, headers=None):
    return site.api("GET", site.url + address, headers=headers or {})


def addresses(patterns=None, prefix="/"):
    """One for each route outside the admin."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        shape, blanks = normalize(each.pattern.regex.pattern)[0]
        address = prefix + shape % dict.fromkeys(blanks, "123456")
        if not hasattr(each, "url_patterns"):
            yield address
        elif address != "/admin/":
            yield from addresses(each.url_patterns, address)


def test_every_route_is_closed_to_strangers_and_guests_unless_it_is_listed(site, owner, client):
    guest = sign_up(site.url)
    switch(site, owner)
    let_in, routes = set(), list(addresses())
    for address in [*routes, "/no/such/page/", "/signin/x/", "/administrator/"]:
        view = address in routes and getattr(resolve(address).func, "cls", None)
        verbs = [v for v in ("post", "put", "patch", "delete") if hasattr(view, v)]
        for headers, status in (({}, 401), (bearer(guest["access"]) | cookie(guest), 403)):
            for verb in ["get", *verbs]:
                if address == "/api/v1/auth/logout/" and headers:
                    continue  # it would end the guest's sign-in
                client.cookies.clear()
                answer = client.generic(verb.upper(), address, headers=headers)
                if answer.get("Location") == f"/signin/?next={quote(address)}":
                    assert not answer.content
                elif answer.content.startswith(b'{"code": "members_only"'):
                    assert answer.status_code == status
                else:
                    let_in.add(address)
    assert let_in == STILL_OPEN


def test_every_call_is_closed_but_ping(site, owner, settings):
    settings.RATE_LIMITS = False
    guest = sign_up(site.url)
    switch(site, owner)
    for token in (None, guest["access"]):
        socket = site.connect(hello=False)
        for name in CALLS.keys() - {"ping"}:
            assert socket.refused(name, token=token) == (403, "members_only"), name
        assert socket.call("ping") == {}
        assert not socket.events


def test_members_and_their_programs_use_the_site_as_before(site, owner):
    ada, bo = site.player("Ada"), site.player("Bo")
    token = bo.api("POST", "tokens/").json()["token"]
    bo.api("POST", "me/bot/")
    switch(site, owner)
    for address in [*PAGES, "/r/123456/qr.svg", "/api/v1/docs/", "/api/v1/sets/core/"]:
        answer = get(site, address, cookie(ada.sign_in)).raise_for_status()
        assert "private" in answer.headers["Cache-Control"]
    assert site.api("GET", "users/Ada/", token=token).status_code == 200
    start_match(ada, site.connect(bo.sign_in | {"access": token}))
    assert ada.move() == 1


def test_a_token_that_has_expired_or_ended_is_refused_as_on_any_site(site, owner):
    ada, troll = site.player("Ada"), site.player("Troll")
    switch(site, owner)
    expired = AccessToken(ada.token)
    expired.set_exp(lifetime=-timedelta(seconds=1))
    refused = site.api("GET", "leaderboard/", token=expired, headers=cookie(ada.sign_in))
    assert (refused.status_code, refused.json()["code"]) == (401, "bad_token")
    assert refused.headers["WWW-Authenticate"] == "Bearer"
    assert site.connect(hello=False).refused("hello", token=str(expired)) == (401, "bad_token")
    renewed = site.api("POST", "auth/refresh/", token=expired, headers=cookie(ada.sign_in)).json()
    assert site.api("GET", "leaderboard/", token=renewed["access"]).status_code == 200

    owner.sanction(troll, "ban")
    assert troll.api("GET", "sets/").json()["code"] == "banned"
    site.api("POST", "auth/logout/", headers=cookie(ada.sign_in))
    for sign_in in (ada.sign_in, troll.sign_in):
        assert get(site, "/", cookie(sign_in)).status_code == 302


def test_no_open_page_has_the_announcement(site, owner):
    ada = sign_up(site.url, "Ada")
    owner.post("announce/", text="The door code is 4711", hours=1)
    assert "4711" in get(site, "/signin/").text
    switch(site, owner)
    assert "4711" in get(site, "/", cookie(ada)).text
    for address in STILL_OPEN | {"/admin/login/", "/admin/nothing"}:
        assert "door code" not in get(site, address).text, address
    assert "door code" not in get(site, "/offline/", cookie(ada)).text  # the browser keeps it
    assert get(site, "/healthz").status_code == get(site, "/static/css/site.css").status_code == 200


def test_open_registration_becomes_one_by_invitation_and_the_owner_is_told(site, owner):
    assert any("needs a link" in told for told in owner.told(switch(site, owner)))
    account = {"username": "Ada", "password": PASSWORD}
    assert site.api("POST", "auth/register/", account).json()["code"] == "invitation_needed"
    invited = account | {"invitation": Invitation.objects.create().code}
    token = site.api("POST", "auth/register/", invited).json()["access"]
    shown = site.api("GET", "site/", token=token).json()
    assert shown["members_only"]
    assert (shown["registration"], shown["guests_may_play"]) == ("invitation", False)
    assert site.api("POST", "auth/guest/", token=token).status_code == 403

    switch(site, owner, on=False)
    assert site.player().call("rooms")["rooms"] == site.player("Bo").call("rooms")["rooms"] == []


@pytest.mark.parametrize("registration", ["open", "closed"])
def test_a_stranger_cannot_ask_who_is_a_member(site, owner, registration):
    sign_up(site.url, "Ada")
    guest = sign_up(site.url)["access"]
    switch(site, owner, registration=registration)

    def answer(route, name, invitation):
        body = {"username": name, "password": PASSWORD, "invitation": invitation}
        return site.api("POST", f"auth/{route}/", body, guest).json()

    for route in ("register", "upgrade"):
        for invitation in ("", "guessed"):
            assert answer(route, "Ada", invitation) == answer(route, "Bea", invitation)


def test_the_switch_sends_strangers_and_guests_away_and_nobody_loses_a_match(site, owner):
    ada, guest, bo, upgraded = site.player("Ada"), site.player(), site.player("Bo"), site.player()
    start_match(ada, guest)
    code = start_match(bo, upgraded)
    upgraded.api("POST", "auth/upgrade/", {"username": "Cy", "password": PASSWORD})
    watchers = [site.connect(), site.connect()]
    for watcher in watchers:
        watcher.call("watch", code=code)
    switch(site, owner)

    assert [each.close_code() for each in (guest, *watchers)] == [4406] * 3
    assert ada.event("game_over")["result"]["winners"] == []
    assert ada.event("player_left")["user_id"] == guest.sign_in["user"]["id"]
    upgraded.reach(bo.move())
    upgraded.move()

    invited = {"username": "Di", "password": PASSWORD}
    assert guest.api("POST", "auth/upgrade/", invited).json()["code"] == "invitation_needed"
    guest.api("POST", "auth/upgrade/", invited | {"invitation": Invitation.objects.create().code})
    assert site.connect(guest.sign_in).greeting["user"]["username"] == "Di"
    assert Match.objects.filter(players__user__username="Di").exists()


def test_no_match_starts_with_a_guest_who_is_locked_out(site, owner):
    ada, guest = site.player("Ada"), site.player()
    sent = guest.call("challenge", username="Ada", options={"turn_days": 1})["challenge"]
    switch(site, owner)
    assert ada.refused("accept_challenge", id=sent["id"])[1] == "challenge_gone"
    assert ada.refused("challenge", username=guest.name)[1] == "not_accepting"


def test_the_site_stays_closed_through_a_restart_and_an_outage(site, owner, monkeypatch):
    switch(site, owner)
    site.restart()
    assert site.connect(hello=False).refused("rooms") == (403, "members_only")

    def fail():
        raise OperationalError

    monkeypatch.setattr(SiteSettings, "current", fail)
    assert site.api("GET", "leaderboard/").json()["code"] == "unavailable"
