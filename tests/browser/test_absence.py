"""What the page offers, and says, when the other player is not there."""

from playwright.sync_api import expect

from matches.models import Match
from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.support import tables
from tests.support.client import start_match
from tests.support.moderation import Staff


def at_the_board(someone, site, **options):
    """Ada in the browser, with a socket of her own beside it, on turn against Bea."""
    ada, bea = site.connect(someone.register("Ada")), site.player("Bea")
    someone.page.clock.install()
    someone.page.goto(f"/r/{start_match(ada, bea, options=options)}")
    someone.reaches(0)
    return ada, bea


def stay_away(someone, site, client):
    site.disconnect(client)
    expect(someone.page.locator(".side.far .presence")).to_have_text("offline")
    with_database(site.pass_time, 61)
    someone.page.clock.fast_forward(61_000)


def test_a_rated_match_against_an_empty_chair_is_called_off_and_not_won(visitor, site):
    me = visitor(PHONE)
    ada, bea = at_the_board(me, site, rated=True, turn_seconds=600)
    me.press("Give up")
    me.sees("Not everybody has moved yet, so it counts for nobody.")
    me.press("Keep playing")
    stay_away(me, site, bea)
    me.sees("Make your move first.")
    expect(me.page.locator(".absence button")).to_be_hidden()
    ada.move()
    me.press("Call the match off")
    expect(me.result).to_contain_text("Bea made no first move")


def test_a_match_with_no_clock_offers_no_claim(visitor, site):
    me = visitor()
    ada, bea = at_the_board(me, site, turn_seconds=None)
    me.reaches(ada.move())
    stay_away(me, site, bea)
    expect(me.page.locator(".absence")).to_have_text(
        "Your opponent is offline.", use_inner_text=True
    )


def test_an_offer_of_a_rematch_is_withdrawn_and_lapses(visitor, site):
    me = visitor(PHONE)
    ada, bea = at_the_board(me, site)
    ada.call("give_up")
    me.press("Rematch")
    me.sees("Rematch offered.")
    assert_board_fits(me)
    me.press("I’m not ready")
    expect(me.button("Rematch")).to_be_enabled()
    bea.call("ready")
    me.sees("Bea wants a rematch!")
    site.disconnect(bea)
    me.press("Rematch")
    me.sees("Your opponent is offline.")
    site.connect(bea.sign_in)
    me.sees("Rematch offered.")


def test_a_full_room_says_whom_it_waits_for(visitor, site):
    me, host = visitor(), site.player("Bea")
    code = host.call("create_room")["code"]
    site.disconnect(host)
    me.become_guest(f"/r/{code}")
    me.sees("Waiting for Bea to come back.")
    site.connect(host.sign_in)
    me.reaches(0)


def test_an_annulled_hand_is_no_longer_shown_as_won(visitor, site):
    me = visitor(PHONE)
    (bea,) = tables.seat(site, 1)
    ada, code = site.connect(me.register("Ada")), tables.room_of(bea)["code"]
    ada.call("join_room", code=code)
    me.page.goto(f"/r/{code}")
    tables.deal([ada, bea])
    tables.fold(bea)
    expect(me.result).to_contain_text("You won!+50 coins")
    with_database(lambda: Staff().act("matches/match", "void", Match.objects.get().pk))
    for _ in range(2):
        expect(me.result).to_contain_text("No result")
        expect(me.result).to_contain_text("Annulled by a moderator.")
        expect(me.page.locator(".jh-coins:visible")).to_have_text(["Coins10,000"] * 2)
        expect(me.page.locator("#table")).not_to_contain_text("+50")
        me.sees("The match was called off, and does not count.")
        expect(me.page.locator('[data-state="won"]')).to_have_count(0)
        me.page.reload()


def test_a_host_who_comes_back_by_the_home_page_is_taken_to_the_match(visitor, site):
    me = visitor()
    ada = site.connect(me.register("Ada"))
    code = ada.call("create_room")["code"]
    site.disconnect(ada)
    bea = site.player("Bea")
    bea.call("join_room", code=code)
    me.page.goto("/")
    me.reaches(0)

    # So is one whose offer another tab keeps standing.
    ada = site.connect(ada.sign_in)
    ada.call("give_up")
    ada.call("ready")
    me.page.goto("/")
    expect(me.page.locator("#no-rooms")).to_be_visible()
    bea.call("ready")
    me.reaches(0)


def test_the_result_follows_a_rename_and_a_block(visitor, site):
    me = visitor()
    ada, bea = at_the_board(me, site)
    bea.call("give_up")
    bea.call("ready")
    me.sees("Bea wants a rematch!")
    with_database(lambda: Staff().sanction(bea, "rename"))
    expect(me.page.locator(".side.far .name")).to_contain_text("Player-")
    expect(me.page.locator(".side.far .presence")).to_have_text("online")
    ada.api("PUT", "blocks/Bea/")
    me.sees("A block keeps you from playing with somebody here.")
    expect(me.button("Rematch")).to_be_disabled()
