import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import Invitation, Sanction, User
from matches.models import Match, Rating
from rooms.models import Clock, Room
from tests.support import tables
from tests.support.client import PASSWORD, both_move, eventually, start_match
from tests.support.moderation import Staff

VOIDED = {"winners": [], "reason": "voided"}


def register(site, name, **more):
    return site.api("POST", "auth/register/", {"username": name, "password": PASSWORD, **more})


def set_site(owner, **changes):
    usual = {"name": "Cards", "registration": "open", "guests_may_play": True, "games": "elemental"}
    owner.get("accounts/sitesettings/")
    assert "was changed" in owner.post("accounts/sitesettings/1/change/", **usual | changes).text


def test_the_front_page_shows_live_matches_and_people_online(mod, playing):
    page = mod.get("").text
    assert f"{playing[0].name} v {playing[1].name}" in page
    assert "People online: 2" in page


def test_closing_a_room_voids_its_match(mod, playing):
    mod.act("rooms/room", "close", Room.objects.get().pk)
    for player in playing:
        assert player.event("game_over")["result"] == VOIDED
        player.event("room_closed")


def test_voiding_a_finished_match_puts_ratings_back_once(site, mod):
    pair = site.player("Ada"), site.player("Grace")
    start_match(*pair, options={"rated": True})
    both_move(*pair)
    pair[0].call("give_up")
    match = Match.objects.get()
    assert [mod.told(mod.act("matches/match", "void", match.pk)) for _ in range(2)] == [
        [f"Voided the match {match}, and put back what it changed."],
        [f"The match {match} was void already."],
    ]
    assert LogEntry.objects.count() == 1
    assert [round(rating.rating) for rating in Rating.objects.all()] == [1500, 1500]
    assert site.api("GET", f"matches/{match}/").json()["result"] == VOIDED


def test_the_room_hears_of_an_annulment_and_shows_it_from_then_on(site, mod):
    ana, ben = tables.seat(site, 2)
    hand = tables.deal([ana, ben])
    tables.fold(ana)
    assert ben.event("game_over")["players"][1]["coins"] == 50
    mod.act("matches/match", "void", Match.objects.get().pk)
    news = [player.event("match_annulled") for player in (ana, ben)]
    news.append(ben.call("look")["match"])
    assert ben.heard("game_over") == []
    site.restart()
    news.append(site.connect(ben.sign_in).match)
    for told in news:
        assert (told["match"], told["result"]) == (hand, VOIDED)
        assert [(p["outcome"], p["coins"]) for p in told["players"]] == [(None, 0)] * 2
    assert news[-1]["annulled"] is True


def test_an_action_that_is_repeated_says_so_and_is_logged_once(mod, playing):
    playing[0].call("say", text="hi")
    line, room = playing[0].event("say")["id"], Room.objects.get()
    for act, second in [
        (lambda: mod.act("rooms/line", "hide", line), "was hidden already"),
        (lambda: mod.post("announce/", text="Hello", hours=1), "is up already"),
        (lambda: mod.post("announce/", text="", hours=1), "no announcement to take down"),
        (lambda: mod.act("rooms/room", "close", room.pk), "is gone already"),
    ]:
        done = mod.told(act())
        logged = LogEntry.objects.count()
        assert second in mod.told(act())[0]
        assert LogEntry.objects.count() == logged
    assert done == [f"Closed room {room}, and voided its live match."]


@pytest.mark.cluster
@pytest.mark.parametrize("closer", ["moderator", "learner"])
def test_closing_a_room_holds_no_lock_on_it_while_it_waits_for_the_clock(site, mod, closer):
    learner = site.player()
    learner.call("start_level", level=1)
    room = Room.objects.get().pk

    def close():
        if closer == "learner":
            return learner.call("leave_room")
        with closing(connection):
            return mod.act("rooms/room", "close", room)

    waiting = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
    with ThreadPoolExecutor() as pool:
        with transaction.atomic(), connection.cursor() as cursor:
            list(Clock.objects.select_for_update())
            closed = pool.submit(close)
            eventually(lambda: cursor.execute(waiting).fetchone()[0])
            assert Room.objects.select_for_update(nowait=True).get().pk == room
        closed.result()
    assert (Room.objects.count(), Match.objects.get().result) == (0, VOIDED)


def test_an_announcement_reaches_everybody_and_waits_for_latecomers(site, mod, playing):
    visitor = site.connect()
    mod.post("announce/", text="Back at <b>ten</b>", hours=1)
    for client in (*playing, visitor):
        assert client.event("announcement") == {"text": "Back at <b>ten</b>"}
    assert site.api("GET", "site/").json()["announcement"] == "Back at <b>ten</b>"


def test_a_reset_link_is_for_players_and_never_for_staff(site, mod):
    ada = site.player("Ada")
    page = mod.act("accounts/user", "reset_link", ada.sign_in["user"]["id"]).text
    token = re.search(r"/reset/#([\w.-]+)", page)[1]
    body = {"token": token, "new_password": "quite another phrase"}
    assert site.api("POST", "auth/reset/", body).status_code == 200
    assert "/reset/#" not in mod.act("accounts/user", "reset_link", Staff("Boss").user.pk).text
    assert token not in mod.get("admin/logentry/").text


def test_a_moderator_edits_nothing_and_cannot_touch_staff(site, mod, playing):
    boss = Staff("Boss", owner=True).user
    playing[0].call("say", text="hi")
    mod.sanction(playing[0], "warn")
    for model in admin.site._registry:
        base, row = f"{model._meta.app_label}/{model._meta.model_name}", model.objects.first()
        assert mod.get(f"{base}/add/").status_code == 403, base
        for verb in ("change", "delete") if row else ():
            assert mod.post(f"{base}/{row.pk}/{verb}/", post="yes").status_code == 403, base
    for user in (mod.user, boss):
        assert mod.post(f"accounts/user/{user.pk}/password/").status_code == 403
        assert mod.decide(f"accounts/user/{user.pk}", "ban").status_code == 403
    assert mod.get("accounts/sitesettings/").status_code == 403
    assert Sanction.objects.count() == 1
    ada = register(site, "Ada", email="ada@example.org").json()["user"]["id"]
    assert "ada@example.org" not in mod.get(f"accounts/user/{ada}/change/").text


def test_staff_outside_the_group_have_no_powers(site, playing):
    clerk = Staff("Clerk")
    clerk.user.groups.clear()
    assert "People online" not in clerk.get("").text
    assert clerk.sanction(playing[0], "ban").status_code == 403
    assert clerk.post("announce/", text="hi", hours=1).status_code == 403
    assert clerk.act("rooms/room", "close", Room.objects.get().pk).status_code == 403


def test_every_action_is_in_the_audit_trail(mod, playing):
    playing[0].call("say", text="hi")
    mod.act("rooms/line", "hide", playing[0].event("say")["id"])
    mod.sanction(playing[0], "mute")
    mod.act("accounts/sanction", "lift", Sanction.objects.get().pk)
    mod.post("announce/", text="Hello", hours=1)
    mod.act("rooms/room", "close", Room.objects.get().pk)
    trail = [entry.change_message.split()[0] for entry in LogEntry.objects.order_by("pk")]
    assert trail == ["Hid", "Mute", "Lifted", "Announced:", "Voided", "Closed"]
    assert "Announced: Hello" in mod.get("admin/logentry/").text


def test_no_list_counts_a_whole_table_or_queries_per_row(site, mod, pair):
    def queries(page):
        with CaptureQueriesContext(connection) as captured:
            assert mod.get(page).status_code == 200
        return [query["sql"] for query in captured]

    pages = ["matches/match/", "accounts/user/", "rooms/line/", "rooms/room/"]
    counts = []
    for _ in range(2):
        players = site.player(), site.player()
        start_match(*players)
        players[0].call("say", text="hi")
        seen = [sql for page in pages for sql in queries(page)]
        assert all("LIMIT 10000" in sql for sql in seen if "COUNT(" in sql)
        counts.append(len(seen))
    assert counts[0] == counts[1]


def test_the_owner_decides_who_may_join_and_what_is_played(site):
    owner, guest, ada = Staff("Boss", owner=True), site.player(), site.player("Ada")
    set_site(owner, registration="closed", guests_may_play=False, contact="Ask Kim")
    assert register(site, "Grace").json()["code"] == "registration_closed"
    assert site.api("POST", "auth/guest/").json()["code"] == "registered_only"
    assert guest.refused("create_room") == guest.refused("queue") == (403, "registered_only")
    assert "Ask Kim" in site.api("POST", "auth/forgot/", {"account": "Ada"}).json()["message"]

    set_site(owner, registration="invitation", games=[])
    assert ada.call("games") == {"games": []}
    assert ada.refused("create_room") == ada.refused("queue") == (403, "game_not_offered")
    code = Invitation.objects.create().code
    assert f"/register/?invitation={code}" in owner.get("accounts/invitation/").text
    upgrade = guest.api("POST", "auth/upgrade/", {"username": "Grace", "password": PASSWORD})
    assert upgrade.json()["code"] == register(site, "Grace").json()["code"] == "invitation_needed"
    assert register(site, "Ada", invitation=code).status_code == 400
    assert register(site, "Grace", invitation=f" {code.upper()}").status_code == 201
    assert register(site, "Edsger", invitation=code).status_code == 403
    assert not User.objects.named("Edsger").exists()
