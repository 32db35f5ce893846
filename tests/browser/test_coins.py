from playwright.sync_api import expect

from tests.browser.chromium import wait_until, with_database
from tests.browser.person import PHONE, RECORD_NOTICES
from tests.browser.test_jinhua import assert_table_fits
from tests.support.tables import assert_books_balance, leave_with, room_of, seat

NEXT_TOP_UP = "You have 0 coins. Next top-up: "


def is_notified(page, text):
    wait_until(page, lambda: any(text in notice for notice in page.evaluate("notices")))


def test_a_top_up_is_announced_and_a_broke_player_is_told_when_the_next_is(site, visitor):
    ana, (ben,) = visitor(PHONE), seat(site, 1, options={"turn_seconds": 600})
    page, own = ana.page, site.connect(ana.register("Ana"))
    with_database(leave_with, own, 50)
    page.goto(f"/r/{room_of(ben)['code']}")
    ana.sees("You have 50 coins. If you cannot pay the ante, getting ready tops you up to 1,000.")
    ben.call("ready")
    ana.press("I’m ready")
    page.get_by_role("button", name="Fold").click()
    expect(ana.result).to_contain_text("You have 0 coins. If you cannot pay the ante")

    page.evaluate(RECORD_NOTICES)
    ben.call("ready")
    ana.press("Next hand")
    is_notified(page, "you were topped up to 1,000 coins. Next top-up: ")
    with_database(leave_with, own, 50)
    page.get_by_role("button", name="Fold").click()
    expect(ana.result).to_contain_text(NEXT_TOP_UP)
    assert_table_fits(ana)
    ana.press("Next hand")
    is_notified(page, "The ante is 50, and you have 0. Your next top-up is in ")

    page.goto("/")
    page.get_by_role("radio", name="Jinhua").check()
    ana.sees(NEXT_TOP_UP)
    page.goto("/u/Ana")
    expect(page.locator("#coins")).to_contain_text("Next top-up: ")
    with_database(assert_books_balance)
