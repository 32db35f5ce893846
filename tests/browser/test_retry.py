import re

from playwright.sync_api import expect

from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.rooms.lobby.formats.test_retry import finished


def test_a_visitor_tries_a_move_again_and_finds_the_way_back(visitor, site, pair):
    original, someone = finished(pair, 4), visitor(PHONE)
    page = someone.page
    page.goto(f"/m/{original}?ply=2")
    someone.press("Try it again")
    someone.press("Play from here")
    someone.sees("The unseen cards are dealt anew.")
    expect(page.locator("#rated")).to_have_text("Retry")
    first_room = page.url
    someone.press("Restart")
    expect(page).not_to_have_url(first_room)
    assert_board_fits(someone)

    sign_in = page.request.post("/api/v1/auth/refresh/", data={}).json()
    other_tab = site.connect({"access": sign_in["access"], "user": {"username": someone.name}})
    other_tab.call("give_up")
    expect(someone.result).to_contain_text("earns nothing")
    review = someone.result.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", f"/m/{other_tab.match['match']}?review")
    assert_board_fits(someone)
    page.set_viewport_size({"width": 740, "height": 360})
    expect(review).to_be_in_viewport(ratio=1)
    someone.press("Try it again")
    expect(someone.result).to_be_hidden()
    someone.press("Leave")
    expect(page).to_have_url(re.compile(rf"/m/{original}\?ply=2$"))
    page.go_back()
    expect(page).to_have_url(re.compile(f"/m/{original}"))
    page.goto("/history/")
    # The two that were left unfinished are not listed.
    expect(page.locator(".match-row .tag", has_text="Retry")).to_have_count(1)
