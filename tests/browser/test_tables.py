from playwright.sync_api import expect

from tests.browser.chromium import wait_until, with_database
from tests.browser.person import PHONE
from tests.browser.wire import Wire
from tests.support.tables import deal


def test_a_stranger_looks_at_a_table_sits_down_plays_and_loses_the_seat(visitor, site):
    ann, bob, stranger = site.player("Ann"), site.player("Bob"), visitor(PHONE)
    page, table = stranger.page, stranger.page.locator(".arena")
    code = ann.call("create_room", game="jinhua", public=True, name="Den")["code"]
    bob.call("join_room", code=code)
    bob.call("take_seat", seat=4)
    deal([ann, bob])

    wire = Wire(page)
    page.goto("/")
    stranger.sees("2 of 6 seats taken")
    stranger.follow("Watch Den")
    stranger.press("Take a seat")
    stranger.sees("You are sitting this hand out.")
    names = ["Ann", stranger.name, "Free seat", "Free seat", "Bob", "Free seat"]
    assert sorted(table.locator(".plate .name").all_text_contents()) == sorted(names)
    expect(table.locator('[data-place="0"] .name')).to_have_text(stranger.name)
    stranger.press("Deal me in next")
    stranger.sees("You will be dealt into the next hand.")

    bob.call("give_up")
    expect(stranger.result).to_contain_text("Ann won")
    ann.call("ready")
    stranger.sees("Waiting for Bob.")
    expect(stranger.result.get_by_role("timer")).to_contain_text("Dealing in")
    bob.call("ready")
    expect(stranger.result).to_be_hidden()
    # Looking and folding are on offer, but it is the last winner's turn.
    expect(page).to_have_title(f"Room {code[:3]} {code[3:]} · Battlecards")

    # A look is meant whatever others did meanwhile, so it is sent again after `stale_ply`.
    wire.events_to_lose = 1
    ann.call("give_up")
    wait_until(page, lambda: not wire.events_to_lose)
    page.get_by_role("button", name="Look").click()
    expect(table).to_have_attribute("data-ply", "2")
    assert [move["ply"] for move in wire.sent("game_event")] == [0, 1]
    expect(page).to_have_title("Your turn! · Battlecards")
    bob.call("give_up")
    expect(stranger.result).to_contain_text("You won!+100 coins")

    for warning in ("Get ready, or you lose your seat.", "You have lost your seat"):
        for player in (ann, bob):
            player.call("ready")
        with_database(site.pass_time, 11)
        expect(page.locator(".bench")).to_be_visible()
        bob.call("give_up")
        stranger.sees(warning)

    stranger.press("Sit down again")
    stranger.press("I’m ready")
    for player in (ann, bob):
        player.call("ready")
    expect(table).to_be_visible()
    stranger.press("Leave")
    stranger.press("Fold and leave")
    expect(page.locator("#hall")).to_be_visible()
    room = ann.call("look")["room"]
    assert [seat["username"] for seat in room["seats"] if seat] == ["Ann", "Bob"]
    assert room["status"] == "playing"


def test_the_first_to_look_for_a_table_opens_one_and_the_next_joins_it(visitor):
    first, second = visitor(), visitor(PHONE)
    for someone in (first, second):
        someone.page.goto("/")
        someone.page.get_by_role("radio", name="Jinhua").check()
        someone.press("Find a table")
        expect(someone.page.locator("#lobby")).to_be_visible()
    assert second.page.url == first.page.url
    second.press("Stand up")
    second.press("Sit here, in seat 6")
    first.press("Easy bot")
    expect(second.page.locator(".seat .name")).to_have_text([first.name, "Easy bot", second.name])
    for someone in (first, second):
        someone.press("I’m ready")

    first.press("Seats")
    first.press("Normal bot")
    first.press("Back to the table")
    expect(second.page.locator(".plate[data-state=waiting] .name")).to_have_text("Normal bot")
    second.page.get_by_role("button", name="Fold").click()
    second.sees("You are out of this hand.")
    second.page.locator(".bench").get_by_role("button", name="Leave").click()
    first.sees("left the room.")
    expect(first.page.locator(".plate[data-state=dealt] .name")).to_have_count(3)
