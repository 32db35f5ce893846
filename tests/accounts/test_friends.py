from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts import friends
from accounts.guards import limits
from accounts.models import Counter, Friendship, Sanction
from tests.support.client import PASSWORD
from tests.support.friends import ask, befriend, listed


@pytest.fixture
def ada(site):
    return site.player("Ada")


@pytest.fixture
def bea(site):
    return site.player("Bea")


def statuses(player):
    return {name: row["status"] for name, row in listed(player).items()}


def waiting(player):
    return player.call("status")["waiting"]["requests"]


def at_once(*actions):
    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(lambda action: action(), actions))


def test_a_request_needs_consent_and_repeats_do_no_harm(ada, bea):
    ids = [player.sign_in["user"]["id"] for player in (ada, bea)]
    assert [ask(ada, bea) for _ in range(5)] == ["ok"] * 5
    bea.event("status_changed")
    assert (statuses(ada), statuses(bea)) == ({"Bea": "asked"}, {"Ada": "asking"})
    assert (waiting(ada), waiting(bea)) == (0, 1)
    assert not friends.are_friends(*ids)
    assert ask(bea, ada) == ask(bea, ada) == ask(ada, bea) == "ok"
    assert (statuses(ada), statuses(bea)) == ({"Bea": "friend"}, {"Ada": "friend"})
    assert friends.are_friends(*ids)
    assert friends.are_friends(*reversed(ids))
    assert waiting(bea) == 0
    assert ask(bea, ada, "DELETE") == ask(bea, ada, "DELETE") == "ok"
    assert statuses(ada) == statuses(bea) == {}


def test_two_who_ask_at_once_are_friends_once(ada, bea, settings):
    settings.RATE_LIMITS = False
    for _ in range(5):
        assert at_once(lambda: ask(ada, bea), lambda: ask(bea, ada)) == ["ok", "ok"]
        assert Friendship.objects.get().accepted
        ask(ada, bea, "DELETE")


def test_a_block_wins_against_an_acceptance(ada, bea, settings):
    settings.RATE_LIMITS = False
    for _ in range(5):
        ask(ada, bea)
        at_once(lambda: ada.api("PUT", "blocks/Bea/"), lambda: ask(bea, ada))
        assert not Friendship.objects.filter(accepted=True).exists()
        assert statuses(ada) == {}
        ask(bea, ada, "DELETE")
        ada.api("DELETE", "blocks/Bea/")


def test_nobody_can_keep_asking_but_can_still_be_asked(ada, bea):
    for ends_it, other in ((bea, ada), (ada, bea), (bea, ada)):
        assert ask(ada, bea) == ask(ends_it, other, "DELETE") == "ok"
    refused = ada.api("PUT", "friends/Bea/")
    assert refused.status_code == 429
    assert int(refused.headers["Retry-After"]) > 29 * limits.DAY
    assert statuses(bea) == {}
    befriend(bea, ada)


def test_a_block_ends_a_friendship_and_looks_like_no_answer(site, ada, bea):
    cy = site.player("Cy")
    befriend(ada, bea)
    ada.api("PUT", "blocks/Bea/")
    assert statuses(ada) == statuses(bea) == {}
    assert ask(ada, bea) == "blocked"
    Counter.objects.all().delete()
    site.run_jobs()
    told = len(ada.heard("status_changed"))

    def tries(other):
        seen = []
        for _ in range(4):
            outcome, row = ask(bea, other), listed(bea).get(other.name, {})
            seen.append((outcome, row.get("status"), row.get("online")))
            assert (statuses(ada), waiting(ada)) == ({}, 0)
            ask(bea, other, "DELETE")
        return seen

    assert tries(ada) == tries(cy) == [("ok", "asked", False)] * 3 + [("rate_limited", None, None)]
    site.run_jobs()
    assert len(ada.heard("status_changed")) == told


def test_the_limits_on_friends_and_open_requests(site, ada, bea, monkeypatch):
    for name in ("MOST_FRIENDS", "MOST_SENT", "MOST_RECEIVED"):
        monkeypatch.setattr(friends, name, 1)
    cy = site.player("Cy")
    assert ask(ada, bea) == "ok"
    assert ask(ada, cy) == ask(cy, bea) == "too_many_friends"
    assert ask(cy, ada) == ask(bea, cy) == ask(bea, ada) == "ok"
    assert ask(ada, cy) == ask(cy, bea) == "too_many_friends"
    assert statuses(cy) == {"Ada": "asked", "Bea": "asking"}


def test_a_guest_can_accept_but_not_ask_and_nobody_asks_themselves(site, ada):
    guest = site.player()
    assert ask(guest, ada) == "registered_only"
    befriend(ada, guest)
    guest.api("POST", "auth/upgrade/", {"username": "Cy", "password": PASSWORD})
    assert statuses(ada) == {"Cy": "friend"}
    assert ada.api("PUT", "friends/ADA/").status_code == 400
    assert ada.api("PUT", "friends/nobody/").status_code == 404


def test_a_ban_hides_a_player_while_it_lasts_and_a_rename_keeps_them(site, ada, bea, mod):
    cy = site.player("Cy")
    befriend(ada, bea)
    ask(bea, cy)
    cy.event("status_changed")
    mod.sanction(bea, "ban", browser="")
    cy.event("status_changed")
    assert (statuses(ada), statuses(cy), waiting(cy)) == ({}, {}, 0)
    assert ask(cy, bea) == "not_found"
    mod.act("accounts/sanction", "lift", Sanction.objects.get().pk)
    mod.sanction(bea, "rename")
    ((name, row),) = listed(ada).items()
    assert name.startswith("Player-")
    assert (row["status"], statuses(cy)) == ("friend", {name: "asking"})
    assert cy.api("PUT", f"friends/Ada/?user_id={row['id']}").status_code == 204
    assert statuses(cy) == {name: "friend"}


def test_friends_are_in_the_download_and_go_with_the_account(site, ada, bea):
    cy = site.player("Cy")
    befriend(ada, bea)
    ask(ada, cy)
    cy.event("status_changed")
    kept = ada.api("GET", "me/data/").json()["friends"]
    assert [(row["username"], row["status"]) for row in kept] == [
        ("Bea", "friend"),
        ("Cy", "asked"),
    ]
    assert ada.api("POST", "me/delete/", {"password": PASSWORD}).status_code == 204
    cy.event("status_changed")
    assert not Friendship.objects.exists()
