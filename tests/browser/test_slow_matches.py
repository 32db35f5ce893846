"""Slow matches on their own page, and what waits for a player on every page."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.browser.wire import Wire
from tests.support.client import start_match
from tests.support.slow import start_slow

HOUR = 3600
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
}"""
RECORD_PLIES = """
window.plies = [];
new MutationObserver(([{target: {dataset: {ply}}}]) => plies.at(-1) === ply || plies.push(ply))
  .observe(document, {subtree: true, attributeFilter: ['data-ply']});
"""


@pytest.fixture(autouse=True)
def unlimited(settings):
    settings.RATE_LIMITS = False


def slow_match(site, first, second, **options):
    return with_database(lambda: start_slow(site, first, second, **{"turn_days": 3} | options))


def test_a_player_comes_back_plays_each_waiting_turn_and_sees_the_end(visitor, site):
    me = visitor(PHONE)
    page = me.page
    ada, bea, cal = site.connect(me.register("Ada")), site.player("Bea"), site.player("Cal")
    page.add_init_script(RECORD_PLIES)
    me.excuse("net::ERR_FAILED")
    page.route("**/slow/match-list.js", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.locator("#main-button")).to_be_visible()
    expect(page.locator("#your-turn, #waiting").filter(visible=True)).to_have_count(0)

    later, urgent = slow_match(site, ada, cal), slow_match(site, ada, bea, turn_days=1)
    ada.call("end_turn", match=urgent, ply=0)
    ada.call("mark_seen", match=urgent, ply=1)
    expect(page.locator("#their-turns li")).to_contain_text(["Bea"])
    bea.call("end_turn", match=urgent, ply=1)
    bea.call("say", match=urgent, text="<b>Your go</b>")
    with_database(site.pass_time, 20 * HOUR)
    page.reload()
    rows = page.locator("#own-turns li")
    expect(rows).to_have_text(
        [re.compile("Bea.*3h 59m left.*soon"), re.compile("Cal.*2d 3h left$")]
    )
    expect(page).to_have_title("(2) Battlecards")
    expect(page.get_by_role("link", name="Waiting for you: 2 turns")).to_have_text("2")
    assert grave_faults(page) == []

    rows.first.click()
    expect(page.locator("#recap li")).to_have_text(["Bea <b>Your go</b>", "Bea passed."])
    me.reaches(2)
    assert page.evaluate("plies") == ["1", "2"]
    expect(page).to_have_title("(2) Your turn! · Battlecards")
    assert grave_faults(page) == []
    me.place()
    expect(page.locator("#recap")).to_be_hidden()
    expect(page.locator(".side.far .time")).to_have_text("23h 59m")
    assert_board_fits(me)
    me.follow("Next match: Cal")
    expect(page).to_have_url(f"{site.url}/play/{later}")
    expect(page).to_have_title("(1) Your turn! · Battlecards")

    bea.call("give_up", match=urgent)
    page.goto("/")
    page.locator("#own-results").get_by_role("link", name=re.compile("Bea.*You won")).click()
    expect(page.locator("#recap li")).to_have_text(["Bea gave up."])
    expect(me.result).to_contain_text("You won!")
    assert ada.call("my_matches")["finished"] == []
    me.press("Challenge again")
    page.locator("dialog[open] .button.primary").click()
    again = bea.event("challenge")
    assert again["challenge"]["options"]["turn_days"] == 1


def test_a_challenge_that_late_matches_push_out_of_sight_gets_a_notice(visitor, site):
    me = visitor(PHONE)
    page, held = me.page, []
    ada, cal = site.connect(me.register("Ada")), site.player("Cal")
    slow_match(site, ada, cal)
    slow_match(site, cal, ada)
    page.goto("/")
    expect(page.locator("#own-turns li")).to_have_count(1)

    cal.call("challenge", username="Ada")
    page.set_viewport_size({"width": 390, "height": 280})
    page.route("**/slow/match-list.js", lambda route: held.append(route))
    page.clock.pause_at(datetime.now() + timedelta(minutes=1))
    page.reload()
    expect(page.locator("#challenges li")).to_be_attached()
    page.clock.run_for(2000)  # long enough to read the list, but the page still waits unseen
    expect(page.locator("#challenges li")).to_be_hidden()
    held.pop().continue_()
    expect(page.locator("#challenge-notice .panel")).to_be_visible()
    page.set_viewport_size(PHONE)
    expect(page.locator("#challenge-notice .panel")).to_be_hidden()


def test_the_page_keeps_to_its_match_through_a_hidden_tab_an_outage_and_a_live_one(visitor, site):
    me = visitor()
    page = me.page
    ada, bea, cal = site.connect(me.register("Ada")), site.player("Bea"), site.player("Cal")
    match = slow_match(site, bea, ada)
    wire = Wire(page)
    page.goto("/history/")
    expect(page.locator(".outcome")).to_have_text("Ongoing")
    page.get_by_role("link", name=re.compile("3 days a turn")).click()
    me.reaches(0)

    page.evaluate(SET_HIDDEN, True)
    bea.call("end_turn", match=match, ply=0)
    me.reaches(1)
    expect(page).to_have_title("(1) Your turn! · Battlecards")
    assert wire.sent("mark_seen") == []
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("#recap li")).to_have_text(["Bea passed."])
    me.reaches(1)

    wire.deaf_after = "game_event"
    me.press("Pass")
    wire.wait_for("game_event", 1)
    expect(page.locator("#next-match, #no-next").filter(visible=True)).to_have_count(0)
    assert me.ply == 1
    wire.cut()
    me.reaches(2)
    assert ada.call("my_matches")["matches"][0]["ply"] == 2
    bea.api("PUT", "me/name/", {"username": "Bee"})
    expect(page.locator(".side.far .plate")).to_contain_text("Bee")
    bea.call("end_turn", match=match, ply=2)
    me.reaches(3)

    page.locator("#chat-text").fill("half a thought")  # so the page is not left unasked
    code = start_match(cal, ada)
    expect(page.locator("#own-match")).to_be_visible()
    cal.call("end_turn", ply=0)
    cal.call("say", text="in the room")
    bea.call("say", match=match, text="in the slow match")
    expect(me.chat).to_have_text(["Bee in the slow match"])
    assert me.ply == 3
    me.follow("Back to your match")
    expect(page).to_have_url(f"{site.url}/r/{code}")
    expect(me.chat).to_have_text(["Cal in the room"])
    expect(page.locator("#waiting")).to_be_visible()
    assert_board_fits(me, [{"width": 320, "height": 568}])
    home = me.new_tab().page
    home.goto("/")
    expect(home.locator("#own-live-match")).to_have_attribute("href", f"/r/{code}")
    bea.call("give_up", match=match)
    expect(page.locator("#waiting")).to_be_hidden()
    assert (me.ply, me.result.count()) == (1, 0)


def test_a_visitor_watches_until_the_first_timeout_unless_spectators_are_kept_out(visitor, site):
    me = visitor(PHONE)
    ada, bea = site.player("Ada"), site.player("Bea")
    me.page.goto(f"/play/{slow_match(site, ada, bea, spectators=False)}")
    me.sees("That match does not allow spectators.")
    match = slow_match(site, ada, bea)
    me.page.goto(f"/m/{match}")
    me.sees("3 days a turn")
    me.follow("Watch")
    me.sees("Ada has until")
    expect(me.page.locator("#give-up, #recap, .presence").filter(visible=True)).to_have_count(0)
    with_database(site.pass_time, 73 * HOUR)
    expect(me.result).to_contain_text("Bea won")
    expect(me.result).to_contain_text("Ada ran out of time.")
    expect(me.button("Challenge again")).to_be_hidden()
