"""Challenges and offers, as people meet them on the pages."""

import re

from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.person import PHONE
from tests.browser.wire import Wire
from tests.support.client import start_match

SLOW_MATCH = re.compile(r"/play/\w+$")
TAP_AS_IT_APPEARS = """() => new MutationObserver((changes, observer) => {
  const accept = document.querySelector('#challenge-notice .primary');
  if (!accept) return;
  observer.disconnect();
  accept.click();
}).observe(document.body, {childList: true, subtree: true})"""
COVERS_NOTHING = """() => document.querySelector('main').getBoundingClientRect().bottom
  <= document.querySelector('#challenge-notice .panel').getBoundingClientRect().top + 1"""


def notice_of(someone):
    return someone.page.locator("#challenge-notice .panel")


def test_two_who_are_both_there_play_a_challenge_with_its_heroes_and_terms(visitor, site):
    ada, bea = visitor(), visitor(PHONE)
    ada.register("Ada")
    bea.register("Bea")
    bea.page.goto("/leaderboard/")
    bea.page.locator(".brand").focus()
    bea.page.evaluate(TAP_AS_IT_APPEARS)
    wire = Wire(ada.page)
    ada.excuse("net::ERR_FAILED")
    ada.page.route("**/challenges/dialog.js", lambda route: route.abort(), times=1)
    ada.page.goto("/u/Bea")
    ada.press("Challenge")
    dialog = ada.page.locator("#challenge")

    # One that she gives up on while her connection is down is not sent later.
    wire.wait_for_greetings(1)
    ada.page.route("**/healthz", lambda route: route.abort())
    wire.cut()
    ada.press("Send the challenge")
    expect(dialog).to_contain_text("Connection lost.")
    expect(ada.notice).to_contain_text("Connection lost.")
    ada.page.keyboard.press("Escape")
    ada.page.unroute("**/healthz")
    ada.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ada.notice).to_be_empty()
    ada.press("Challenge")
    expect(ada.button("Send the challenge")).not_to_have_attribute("aria-busy", "true")
    assert wire.sent("challenge") == []

    dialog.get_by_label("Game").select_option("heroes")
    dialog.get_by_label("3 min").check()
    dialog.get_by_text("Options", exact=True).click()
    dialog.get_by_label("Best of 3").check()
    dialog.get_by_role("radio", name="Druid").check()
    ada.press("Send the challenge")

    expect(notice_of(bea)).to_contain_text("Ada challenges you")
    expect(notice_of(bea)).to_contain_text(re.compile("Heroes.*3 minutes a turn · Best of 3"))
    expect(bea.button("Accept")).to_be_enabled()
    expect(bea.page.locator("#accepting")).to_be_hidden()
    expect(bea.page.locator(".brand")).to_be_focused()
    bea.page.keyboard.press("End")
    bea.page.wait_for_function(COVERS_NOTHING)
    bea.press("Accept")
    bea.page.get_by_role("radio", name="Shaman").check()
    assert grave_faults(bea.page) == []
    bea.page.locator("#accepting").get_by_role("button", name="Accept").click()
    bea.sees("Kept for Ada")
    expect(bea.page.get_by_label("Send this link")).to_be_hidden()

    # She was away when it was accepted.
    ada.page.goto("/rules/heroes/")
    expect(notice_of(ada)).to_contain_text("Bea accepted your challenge")
    ada.press("Play")
    for someone, hero in ((ada, "druid"), (bea, "shaman")):
        someone.reaches(0)
        expect(someone.board.locator(f'.side.near [data-hero="{hero}"]').first).to_be_visible()
        expect(notice_of(someone)).to_be_hidden()


def test_a_challenge_does_not_disturb_a_live_match_and_is_answered_for_all_tabs(visitor, site):
    ada, cid = visitor(PHONE), site.player("Cid")
    own = site.connect(ada.register("Ada"))
    start_match(own, site.player("Bea"))
    room = f"/r/{own.call('look')['room']['code']}"
    ada.page.goto(room)
    ada.reaches(0)
    home = ada.new_tab()
    home.page.goto("/")
    listed = home.page.locator("#challenges li")

    first = cid.call("challenge", username="Ada")["challenge"]
    expect(listed).to_contain_text("Cid challenges you")
    expect(notice_of(ada)).to_be_visible()
    notice, table = notice_of(ada).bounding_box(), ada.page.locator("#table").bounding_box()
    assert notice["y"] + notice["height"] <= table["y"]
    ada.press("Accept")
    cid.call("cancel_challenge", id=first["id"])
    ada.sees("That challenge is no longer open.")
    expect(notice_of(ada)).to_be_hidden()
    expect(listed).to_have_count(0)

    cid.call("challenge", username="Ada", options={"turn_days": 2})
    ada.press("Accept")
    ada.page.locator("#accepting").get_by_role("button", name="Accept").click()
    ada.sees("The slow match has begun.")
    assert ada.page.url.endswith(room)
    expect(listed).to_have_count(0)

    sent = own.call("challenge", username="Cid")["challenge"]
    expect(listed).to_contain_text("You challenged Cid")
    cid.call("cancel_challenge", id=sent["id"])
    expect(notice_of(ada)).to_contain_text("Cid declined your challenge")
    home.press("Dismiss")
    expect(notice_of(ada)).to_be_hidden()

    home.page.goto("/account/")
    home.page.get_by_label("Nobody").check()
    home.sees("Saved.")
    assert cid.refused("challenge", username="Ada") == (403, "not_accepting")


def test_an_offer_is_taken_by_a_press_and_never_by_opening_its_link(visitor, site):
    ada, guest, cid = visitor(), visitor(PHONE), site.player("Cid")
    ada.register("Ada")
    ada.page.goto("/")
    ada.press("Make an offer")
    ada.page.get_by_label("Days for each turn").select_option("14")
    ada.press("Offer a slow match")
    ada.sees("You offer a slow match")
    link = ada.page.get_by_label("Send this link").input_value()

    guest.become_guest()
    expect(guest.page.locator("#offers li")).to_contain_text("14 days a turn")
    guest.page.get_by_label("Room code or link").fill(link[-6:])
    guest.press("Join the room")
    expect(guest.page.locator("#offer-title")).to_have_text("Ada offers a slow match")
    assert grave_faults(guest.page) == []
    assert cid.call("check_room", code=link)["offer"]["status"] == "open"
    guest.press("Accept and play")
    for someone in (guest, ada):
        expect(someone.page).to_have_url(SLOW_MATCH)
    assert ada.page.url == guest.page.url

    other = cid.call("create_room", options={"turn_days": 1})["code"]
    site.player("Dee").call("join_room", code=other)
    ada.page.goto(f"/r/{other}")
    ada.sees("This offer has been taken")

    eve = site.player("Eve")
    sent = cid.call("challenge", username="Eve")["challenge"]
    ada.page.goto(f"/r/{eve.call('accept_challenge', id=sent['id'])['code']}")
    ada.sees("Its seats are kept for two players.")
