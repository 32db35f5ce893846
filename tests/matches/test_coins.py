import json

import pytest

from matches.models import LedgerRow, Match
from matches.verify import MisfitError, verify
from tests.matches.stored import annul
from tests.support.tables import (
    assert_books_balance,
    coins,
    deal,
    dealt,
    fold,
    leave_with,
    ledger,
    room_of,
    seat,
)


def test_a_hand_moves_coins_with_its_result(site):
    ana, ben = seat(site, 2)
    assert ledger(ana) == [("start", 10_000, 10_000)]
    hand = deal([ana, ben])
    ana.move({"type": "addchip", "stake": 100})
    assert [player["coins"] for player in ana.match["players"]] == [None, None]
    fold(ana)

    assert [player["coins"] for player in ben.event("game_over")["players"]] == [-150, 150]
    assert (coins(ana), coins(ben)) == (9850, 10_150)
    assert ledger(ana) == [("start", 10_000, 10_000), ("match", -150, 9850)]
    first = ana.api("GET", f"users/{ana.name}/coins/?page_size=1").json()
    assert first["results"][0]["match"] == hand
    for other, shown in ((site, None), (site.player(), None), (ben, hand)):  # the room is private
        assert other.api("GET", f"users/{ana.name}/coins/").json()["results"][0]["match"] == shown
    assert [row["kind"] for row in ana.api("GET", first["next"]).json()["results"]] == ["start"]
    assert [row["amount"] for row in ana.api("GET", "me/data/").json()["coins"]] == [10_000, -150]
    assert_books_balance()

    log = ana.api("GET", f"matches/{hand}/log/").json()
    log["match"]["players"][0]["coins"] = -50
    with pytest.raises(MisfitError, match="Seat 0's coins"):
        verify(json.dumps(log).encode())


def test_only_who_cannot_pay_the_ante_is_topped_up_and_told_how_long_to_wait(site):
    (ana,) = seat(site, 1)
    fresh = {"staked": False, "topped_up": False, "top_up_to": 1000, "top_up_in_ms": 0}
    assert ana.call("coins") == fresh | {"balance": 10_000}
    leave_with(ana, 50)
    ana.call("ready")
    assert ana.call("coins") == fresh | {"balance": 50}

    (ben,) = seat(site, 1, options={"deck": "short"})
    leave_with(ben, 499)
    ben.call("ready")
    told = ben.call("coins")
    assert (told["balance"], told["topped_up"]) == (1000, True)
    assert 23 * 3600_000 < told["top_up_in_ms"] <= 24 * 3600_000
    ben.call("unready")
    leave_with(ben, 0)
    site.pass_time(20.5 * 3600)
    ben.send("ready")
    refusal = ben.answer()["ret"]["message"]
    assert refusal.startswith("The ante is 500, and you have 0. Your next top-up is in 3\xa0hours")
    assert_books_balance()


def test_the_house_stands_behind_the_bots(site):
    (ana,) = seat(site, 1)
    ana.call("add_bot", level="easy")
    hand = deal([ana])
    assert ana.match["view"]["players"][1]["coins"] == 9950
    fold(ana)
    assert LedgerRow.objects.get(match__public_id=hand, user=None).amount == 50
    assert_books_balance()


def test_ready_tops_up_once_a_day_and_needs_the_ante(site):
    (ana,) = seat(site, 1)
    leave_with(ana, 20)
    ana.call("ready")
    assert ledger(ana)[-1] == ("top_up", 980, 1000)

    leave_with(ana, 49)
    ana.call("unseat")
    ana.call("take_seat", seat=0)
    assert ana.refused("ready") == (409, "too_few_coins")
    site.pass_time(24 * 3600)
    ana.call("ready")
    assert coins(ana) == 1000
    assert_books_balance()


@pytest.mark.parametrize("processes", [2])
def test_who_folded_is_not_dealt_in_elsewhere_until_that_hand_is_settled(site):
    ana, ben, cy = seat(site, 3)
    other_tab = site.connect(cy.sign_in)
    assert other_tab.url != cy.url
    deal([ana, ben, cy])
    fold(cy)
    (dee,) = seat(site, 1)
    other_tab.call("join_room", code=room_of(dee)["code"])
    for player in (dee, other_tab):
        player.call("ready")
    site.pass_time(11)
    room = room_of(dee)
    assert (room["status"], room["starts_in_ms"]) == ("waiting", None)
    assert [each["in_other_match"] for each in room["seats"][:2]] == [False, True]
    assert other_tab.call("coins")["staked"]

    fold(ana)
    site.run_jobs()
    dealt([dee, other_tab])
    assert dee.match["view"]["players"][1]["coins"] == 10_000 - 50 - 50
    assert_books_balance()


@pytest.mark.parametrize("processes", [2])
def test_who_goes_broke_in_the_hand_that_they_left_is_topped_up_once(site):
    (ana, ben, cy), (dee,) = seat(site, 3), seat(site, 1)
    leave_with(cy, 50)
    dee.call("ready")
    deal([ana, ben, cy])
    fold(cy)
    cy.call("join_room", code=room_of(dee)["code"])
    cy.call("ready")
    fold(ana)
    site.run_jobs()
    dealt([dee, cy])
    assert ledger(cy)[-2:] == [("match", -50, 0), ("top_up", 1000, 1000)]
    assert_books_balance()


def test_voiding_puts_coins_back_once_and_the_house_pays_what_is_gone(site):
    ana, ben = seat(site, 2, options={"deck": "short"})
    hand = deal([ana, ben])
    fold(ana)
    leave_with(ben, 120)
    match = Match.objects.get(public_id=hand)
    assert [annul(match), annul(match)] == [True, False]

    assert ledger(ana)[-1] == ("void", 500, 10_000)
    assert ledger(ben)[-1] == ("void", -120, 0)
    assert LedgerRow.objects.get(match=match, user=None).amount == -380
    assert "annulled" in verify(ana.api("GET", f"matches/{hand}/log/").content)
    assert_books_balance()


def test_a_stake_that_was_taken_back_mid_hand_leaves_no_debt(site):
    ana, ben = seat(site, 2, options={"deck": "short"})
    deal([ana, ben])
    leave_with(ana, 100)
    fold(ana)
    assert (coins(ana), coins(ben)) == (0, 10_500)
    assert_books_balance()
