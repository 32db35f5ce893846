"""Every route and call, tried by every kind of caller. A new one fails until it has a row."""

import re

import httpx
import pytest
from django.contrib import admin
from django.urls import get_resolver, resolve

from accounts.api.cookies import REFRESH_COOKIE
from accounts.models import User
from battlecards.web import pages
from rooms.calls import CALLS
from tests.support.client import PASSWORD, api, sign_up, start_match
from tests.support.moderation import Staff
from tests.support.pages import PAGES
from tests.support.tournaments import Cup

# The outsider and the guest are in no room. The player is the host, in a live match, on turn.
# The player also organises a tournament that is not public, and the spectator has entered it.
ROLES = ("visitor", "guest", "outsider", "spectator", "player", "banned", "moderator")

# fmt: off
# Where a route would change something, the body is left out, so 400 means "let in".
ROUTES = {
    #                                       visit guest outs spect play  ban  mod
    "GET site/":                             "200  200  200  200  200  401  200",
    "GET schema/":                           "200  200  200  200  200  200  200",
    "GET docs/":                             "200  200  200  200  200  200  200",
    "GET leaderboard/":                      "200  200  200  200  200  401  200",
    "GET users/{name}/":                     "200  200  200  200  200  401  200",
    "GET users/{name}/coins/":               "200  200  200  200  200  401  200",
    "GET matches/":                          "200  200  200  200  200  401  200",
    "GET matches/export/":                   "200  200  200  200  200  401  200",
    "GET matches/{match}/":                  "200  200  200  200  200  401  200",
    "GET matches/{match}/replay/":           "409  409  409  409  409  401  409",
    "GET matches/{match}/log/":              "409  409  409  409  409  401  409",
    "GET matches/{match}/review/":           "409  409  409  409  409  401  409",
    "POST matches/{match}/review/":          "401  409  409  409  409  401  409",
    "GET sets/":                             "200  200  200  200  200  200  200",
    "GET sets/{set}/":                       "200  200  200  200  200  200  200",
    "POST sets/{set}/fill/":                 "401  400  400  400  400  401  400",
    "PATCH sets/{set}/":                     "401  403  400  400  400  401  400",
    "DELETE sets/{set}/":                    "401  404  404  404  404  401  404",
    "GET gallery/":                          "200  200  200  200  200  401  200",
    "GET drafts/":                           "401  200  200  200  200  401  200",
    "POST drafts/":                          "401  403  201  201  201  401  201",
    "GET drafts/{draft}/":                   "401  403  404  404  200  401  404",
    "PATCH drafts/{draft}/":                 "401  403  404  404  200  401  404",
    "POST sets/":                            "401  403  400  400  400  401  400",
    "PUT sets/{draft}/":                     "401  403  400  400  400  401  400",
    "GET sets/template/":                    "200  200  200  200  200  200  200",
    "GET sets/{set}/export/":                "200  200  200  200  200  401  200",
    "POST drafts/import/":                   "401  403  400  400  400  401  400",
    "POST drafts/{draft}/import/":           "401  403  400  400  400  401  400",
    "GET drafts/{draft}/export/":            "401  404  404  404  200  401  404",
    "POST drafts/{draft}/publish/":          "401  403  404  404  400  401  404",
    "GET sets/{draft}/balance/":             "401  403  404  404  200  401  404",
    "POST sets/{draft}/balance/":            "401  403  404  404  409  401  404",
    "DELETE sets/{draft}/balance/":          "401  403  404  404  204  401  404",
    "POST cards/complete/":                  "401  403  400  400  400  401  400",
    "GET cards/examples/":                   "200  200  200  200  200  200  200",
    "GET decks/":                            "401  200  200  200  200  401  200",
    "POST decks/":                           "401  400  400  400  400  401  400",
    "GET decks/shared/{code}/":              "200  200  200  200  200  200  200",
    "GET decks/{deck}/":                     "401  404  404  404  200  401  404",
    "PATCH decks/{deck}/":                   "401  404  404  404  200  401  404",
    "DELETE decks/{deck}/":                  "401  404  404  404  204  401  404",
    "GET me/":                               "401  200  200  200  200  401  200",
    "PATCH me/":                             "401  200  200  200  200  401  200",
    "GET me/data/":                          "401  200  200  200  200  401  200",
    "GET me/name/":                          "401  403  200  200  200  401  200",
    "PUT me/name/":                          "401  403  400  400  400  401  400",
    "PUT me/avatar/":                        "401  400  400  400  400  401  400",
    "PUT me/email/":                         "401  403  400  400  400  401  400",
    "GET me/mail/":                          "401  403  200  200  200  401  200",
    "PATCH me/mail/":                        "401  403  200  200  200  401  200",
    "POST me/mail/link/":                    "401  403  409  409  409  401  409",
    "POST mail/confirm/":                    "400  400  400  400  400  400  400",
    "GET mail/unsubscribe/{number}/":        "302  302  302  302  302  302  302",
    "POST mail/unsubscribe/{number}/":       "404  404  404  404  404  404  404",
    "POST me/password/":                     "401  403  400  400  400  401  400",
    "POST me/bot/":                          "401  403  200  200  200  401  200",
    "POST me/sanctions/{number}/seen/":      "401  404  404  404  404  401  404",
    "GET tokens/":                           "401  403  200  200  200  401  200",
    "POST tokens/":                          "401  403  201  201  201  401  201",
    "DELETE tokens/{number}/":               "401  403  404  404  404  401  404",
    "GET blocks/":                           "401  200  200  200  200  401  200",
    "PUT blocks/{name}/":                    "401  204  204  204  204  401  204",
    "DELETE blocks/{name}/":                 "401  204  204  204  204  401  204",
    "GET users/":                            "200  200  200  200  200  401  200",
    "GET me/waiting/":                       "401  200  200  200  200  401  200",
    "GET friends/":                          "401  200  200  200  200  401  200",
    "PUT friends/{name}/":                   "401  403  204  204  204  401  204",
    "DELETE friends/{name}/":                "401  204  204  204  204  401  204",
    "GET me/tournaments/":                   "401  200  200  200  200  401  200",
    "GET tournaments/":                      "200  200  200  200  200  401  200",
    "POST tournaments/":                     "401  403  400  400  400  401  400",
    "GET tournaments/{cup}/":                "200  200  200  200  200  401  200",
    "GET tournaments/{cup}/standings/":      "200  200  200  200  200  401  200",
    "PATCH tournaments/{cup}/":              "401  403  403  403  200  401  403",
    "PUT tournaments/{cup}/entry/":          "401  204  204  204  204  401  204",
    "POST tournaments/{cup}/bots/":          "401  403  403  403  200  401  403",
    "POST tournaments/{cup}/corrections/":   "401  403  403  403  409  401  403",
    "DELETE tournaments/{cup}/entrants/{number}/":
                                             "401  403  403  403  200  401  403",
    "DELETE tournaments/{cup}/entry/":       "401  204  204  204  204  401  204",
    "POST tournaments/{cup}/start/":         "401  403  403  403  409  401  403",
    "POST tournaments/{cup}/pause/":         "401  403  403  403  409  401  403",
    "POST tournaments/{cup}/resume/":        "401  403  403  403  409  401  403",
    "POST tournaments/{cup}/cancel/":        "401  403  403  403  200  401  403",
    "POST reports/":                         "401  400  400  400  400  401  400",
    "POST auth/register/":                   "400  400  400  400  400  400  400",
    "POST auth/guest/":                      "201  201  201  201  201  201  201",
    "POST auth/upgrade/":                    "401  400  409  409  409  401  409",
    "POST auth/login/":                      "400  400  400  400  400  400  400",
    "POST auth/forgot/":                     "400  400  400  400  400  400  400",
    "POST auth/reset/":                      "400  400  400  400  400  400  400",
    "POST auth/refresh/":                    "401  200  200  200  200  401  200",
    "POST me/delete/":                       "401  204  400  400  400  401  400",
    "POST auth/logout-everywhere/":          "401  401  204  204  204  401  204",
    "POST auth/logout/":                     "204  204  204  204  204  204  204",
}
# These read the body before they ask who the organiser is.
BODIES = {
    "POST tournaments/{cup}/bots/": {"level": "easy"},
    "POST tournaments/{cup}/corrections/": {
        "round": 1, "number": 1, "outcome": "draw", "reason": "Agreed"
    },
}
# In this order, since some change where the caller is. A banned user's `hello` fails.
CALL_TABLE = {
    #                          visit guest outs spect play  ban  mod
    "hello":                    "0    0    0    0    0    401  0",
    "ping":                     "0    0    0    0    0    0    0",
    "look":                     "0    0    0    0    0    0    0",
    "status":                   "0    0    0    0    0    401  0",
    "check_room":               "0    0    0    0    0    401  0",
    "moves":                    "409  409  409  0    0    401  409",
    "final_view":               "409  409  409  409  409  401  409",
    "my_matches":               "401  0    0    0    0    401  0",
    "open_match":               "409  409  409  0    0    401  409",
    "mark_seen":                "401  409  409  409  0    401  409",
    "close_match":              "0    0    0    0    0    0    0",
    "open_tournament":          "0    0    0    0    0    401  0",
    "close_tournament":         "0    0    0    0    0    0    0",
    "say_in_tournament":        "401  403  403  0    0    401  403",
    "games":                    "0    0    0    0    0    0    0",
    "rooms":                    "0    0    0    0    0    0    0",
    "enter_hall":               "0    0    0    0    0    401  0",
    "leave_hall":               "0    0    0    0    0    0    0",
    "campaign":                 "0    0    0    0    0    401  0",
    "coins":                    "401  0    0    0    0    401  0",
    "usual_game":               "401  0    0    0    0    401  0",
    "challenge":                "401  0    0    0    0    401  0",
    "challenges":               "401  0    0    0    0    401  0",
    "accept_challenge":         "401  404  404  404  404  401  404",
    "cancel_challenge":         "401  404  404  404  404  401  404",
    "shout":                    "401  403  0    0    0    401  0",
    "say":                      "401  409  409  0    0    401  409",
    "recent_chat":              "409  409  409  0    0    401  409",
    "take_seat":                "401  409  409  409  409  401  409",
    "unseat":                   "401  409  409  0    409  401  409",
    "ready":                    "401  409  409  403  0    401  409",
    "unready":                  "401  409  409  403  409  401  409",
    "start_game":               "401  409  409  403  409  401  409",
    "add_bot":                  "401  409  409  403  409  401  409",
    "clear_seat":               "401  409  409  403  409  401  409",
    "kick":                     "401  409  409  403  409  401  409",
    "close_room":               "401  409  409  403  409  401  409",
    "claim_win":                "401  409  409  403  409  401  409",
    "forecast":                 "401  409  409  403  0    401  409",
    "game_event":               "401  409  409  403  400  401  409",
    "end_turn":                 "401  409  409  403  0    401  409",
    "join_room":                "401  409  409  409  0    401  409",
    "leave_room":               "401  409  409  0    409  401  409",
    "create_room":              "401  0    0    0    409  401  0",
    "start_level":              "401  409  409  409  409  401  409",
    "try_again":                "401  409  409  409  409  401  409",
    "queue":                    "401  409  409  409  409  401  409",
    "leave_queue":              "401  0    0    0    0    401  0",
    "watch":                    "0    409  409  409  0    401  409",
    "give_up":                  "401  409  409  409  0    401  409",
}
# fmt: on
CLOSED_PAGES = {"metrics"}


@pytest.fixture
def cast(site, settings, monkeypatch):
    # The banned user's socket stays without a `hello` for the whole test.
    monkeypatch.setattr("rooms.consumers.HELLO_SECONDS", 600)
    settings.RATE_LIMITS = False
    sign_ins = {role: sign_up(site.url, f"the_{role}") for role in ROLES[2:]}
    sign_ins = {"visitor": None, "guest": sign_up(site.url), **sign_ins}
    sockets = {role: site.connect(sign_ins[role], hello=role != "banned") for role in ROLES}
    code = start_match(sockets["player"], site.player("opponent"))
    sockets["spectator"].call("watch", code=code)
    staff = Staff("Boss")
    staff.sanction(sockets["banned"], "ban", browser="")
    moderator = User.objects.get(username="the_moderator")
    moderator.groups.set(staff.user.groups.all())
    User.objects.filter(pk=moderator.pk).update(is_staff=True)
    return sockets, code


def patterns():
    for outer in get_resolver().url_patterns:
        for inner in getattr(outer, "url_patterns", [None]):
            yield str(outer.pattern) + str(inner.pattern if inner else ""), (inner or outer)


def test_the_tables_are_complete():
    offered = set()
    for route, pattern in patterns():
        if route.startswith("api/v1/"):
            view = getattr(pattern.callback, "cls", None)
            verbs = [v for v in ("get", "post", "put", "patch", "delete") if hasattr(view, v)]
            shape = re.sub("<.*?>", "*", route.removeprefix("api/v1/"))
            offered |= {f"{verb.upper()} {shape}" for verb in verbs or ["get"]}
        elif not route.startswith(("admin/", "^api/")) and route not in CLOSED_PAGES:
            # Pages are shells, the same for everybody: what they show comes from the tables above.
            assert pattern.callback.__module__ == "battlecards.web.pages", route
    assert offered == {re.sub("{.*?}", "*", row) for row in ROUTES}
    assert CALLS.keys() == CALL_TABLE.keys()


def test_each_route_lets_in_only_whom_it_should(site, cast):
    sockets, _ = cast
    blanks = {"name": "opponent", "match": sockets["player"].match["match"], "number": 999}
    deck = sockets["player"].api("POST", "decks/", {"name": "A", "cards": {}, "draft": True}).json()
    blanks |= {"set": "core", "deck": deck["id"], "code": deck["code"]}
    blanks["draft"] = sockets["player"].api("POST", "drafts/", {}).json()["id"]
    blanks["cup"] = Cup(sockets["player"], [sockets["spectator"]]).id

    def status(row, client):
        method, route = row.format(**blanks).split()
        cookie = {"Cookie": f"{REFRESH_COOKIE}={client.sign_in['refresh']}"} if client.token else {}
        body = BODIES.get(row)
        return api(site.url, method, route, body, client.token, headers=cookie).status_code

    found = {row: [status(row, sockets[role]) for role in ROLES] for row in ROUTES}
    assert found == {row: [*map(int, statuses.split())] for row, statuses in ROUTES.items()}
    assert httpx.get(f"{site.url}/metrics", trust_env=False).status_code == 404


@pytest.mark.any_stack
def test_each_page_is_the_same_shell_for_everybody(site, cast):
    pictures = [f"/r/{cast[1]}/qr.svg", "/t/unknown/qr.svg"]
    addresses = [*PAGES, f"/r/{cast[1]}", *pictures, "/manifest.webmanifest"]
    assert {resolve(a).url_name for a in addresses} == {page.name for page in pages.urlpatterns}
    cookies = [f"{REFRESH_COOKIE}={c.sign_in['refresh']}" for c in cast[0].values() if c.token]
    with httpx.Client(base_url=site.url, trust_env=False) as web:
        for address in addresses:
            shell = web.get(address).raise_for_status().text
            for cookie in cookies:
                page = web.get(address, headers={"Cookie": cookie}).text
                assert page.replace(" data-has-sign-in", "") == shell, address


def test_each_call_lets_in_only_whom_it_should(cast):
    sockets, code = cast
    args = {"code": code, "text": "hi", "id": 1, "seat": 1, "level": "easy", "username": "opponent"}
    cup = Cup(sockets["player"], [sockets["spectator"]])

    def status(name, client):
        level = {"level": 1} if name == "start_level" else {}
        by_id = name in ("open_match", "close_match", "mark_seen", "try_again")
        match = {"match": sockets["player"].match["match"]} if by_id else {}
        match |= {"tournament": cup.id} if name.endswith("_tournament") else {}
        client.send(name, token=client.token, ply=0, type="fly", actions=[], **args | level | match)
        return client.answer()["err"]

    found = {name: [status(name, sockets[role]) for role in ROLES] for name in CALL_TABLE}
    assert found == {name: [*map(int, errs.split())] for name, errs in CALL_TABLE.items()}


def test_only_the_moderator_gets_into_the_admin(site, cast, client):
    lists = [f"/admin/{m._meta.app_label}/{m._meta.model_name}/" for m in admin.site._registry]
    for role, socket in cast[0].items():
        client.logout()
        client.post("/admin/login/", {"username": socket.name or "", "password": PASSWORD})
        bearer = {"Authorization": f"Bearer {socket.token}"}
        opened = {page for page in lists if client.get(page, headers=bearer).status_code == 200}
        moderated = "report sanction user match room challenge line storedset tournament logentry"
        expected = moderated if role == "moderator" else ""
        assert {page.split("/")[3] for page in opened} == set(expected.split()), role
