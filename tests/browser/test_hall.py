import re

from playwright.sync_api import expect

from accounts.models import User
from matches.models import Rating
from tests.browser.chromium import wait_until, with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.browser.wire import Wire


def test_one_click_starts_a_bot_game_whose_moves_come_at_a_readable_pace(visitor):
    stranger = visitor(PHONE)
    page, wire = stranger.page, Wire(stranger.page)
    page.clock.install(time=0)
    page.goto("/")
    stranger.press("Easy bot")
    stranger.reaches(0)
    expect(stranger.story).to_contain_text("This match is unrated.")
    expect(page.locator(".side.far .tag")).to_have_text("Bot")

    stranger.slot("hand", 0).click()
    page.clock.pause_at(3600)
    wait_until(page, lambda: page.clock.run_for(100) or not stranger.notice.inner_text())
    stranger.board.locator('[data-target="place_card"]').first.click()
    wait_until(page, lambda: 2 in wire.plies_passed)
    stranger.reaches(1)
    page.clock.run_for(600)
    assert stranger.ply == 1
    page.clock.resume()
    stranger.reaches(2)

    # A match that was left unfinished does not stand in the way of the next.
    page.goto("/")
    stranger.press("Quick match")
    stranger.press("Give up and go on")
    stranger.sees("Looking for an opponent")
    expect(stranger.button("Play a bot")).to_be_hidden()
    page.clock.fast_forward(15_000)
    stranger.sees("play a bot instead")
    expect(stranger.button("Play a bot")).to_be_in_viewport()
    stranger.press("Normal bot")
    expect(page.locator(".side.far .name")).to_have_text("Normal bot")
    stranger.press("Give up")
    stranger.press("Yes, give up")
    expect(stranger.result).to_contain_text("Normal bot won")
    expect(stranger.result).not_to_contain_text("wants a rematch")
    stranger.press("Rematch")
    expect(stranger.story).to_contain_text("Normal bot placed")


def settle_rating(name):
    user = User.objects.get(username=name)
    Rating.objects.create(user=user, game="elemental", deviation=60, provisional=False)


def test_a_rated_quick_match_from_the_search_to_the_leaderboard(visitor, site):
    ada, rival = visitor(PHONE), site.player("Bea")
    page, wire = ada.page, Wire(ada.page)
    other_tab = site.connect(ada.register("Ada"))
    with_database(settle_rating, "Ada")
    page.clock.install()
    page.goto("/")
    ada.press("Quick match")
    ada.press("Cancel")
    ada.press("Quick match")
    ada.sees("Looking for an opponent")
    wire.cut()
    wire.wait_for("queue", 3)
    rival.call("queue")
    ada.reaches(0)
    expect(ada.story).to_contain_text("This match is rated.")
    expect(page.locator(".side .rating")).to_have_text(["1500?", "1500"])
    for ply in (0, 1):
        mover = rival if rival.reach(ply)["prompt"] else other_tab
        mover.reach(ply)
        mover.move()

    rival.call("say", text="<b>hi</b>")
    expect(page.locator("#unread")).to_have_text("Unread: 1")
    ada.press("Chat Unread: 1")
    ada.say("x" * 500)
    expect(ada.chat).to_have_text(["Bea <b>hi</b>", f"Ada {'x' * 500}"])
    assert_board_fits(ada)
    page.reload()
    expect(ada.chat).to_have_count(2)
    expect(page.locator("#unread")).to_be_hidden()

    site.disconnect(rival)
    expect(page.locator(".side.far .presence")).to_have_text("offline")
    page.clock.fast_forward(5000)
    ada.sees("You can claim the win in 0:")
    with_database(site.pass_time, 61)
    if other_tab.reach(3)["prompt"]:  # a win is claimed on the absent player's turn
        ada.reaches(other_tab.move())
    page.clock.fast_forward(56_000)
    expect(ada.button("Claim the win")).to_be_visible()
    assert_board_fits(ada)
    ada.press("Claim the win")
    expect(ada.result).to_contain_text(re.compile(r"You won!15\d\d \+\d+Bea left the match"))
    assert_board_fits(ada)
    rating = ada.result.locator(".rating").inner_text().split()[0]

    # The first walkout of a day is forgiven, and the second is not.
    other = site.player()
    for _ in range(2):
        ada.follow("New opponent")
        ada.sees("Looking for an opponent")
        other.call("queue")
        ada.press("Give up")
        ada.press("Yes, give up")
        expect(ada.result).to_contain_text("You made no first move")
        other.call("leave_room")
        ada.sees("Your opponent has left the room.")
    ada.follow("New opponent")
    ada.sees("You left several quick matches")

    ada.follow("Leaderboard")
    expect(page.locator("#leaders .mine td")).to_have_text(["1", "Ada", rating, "1"])
    expect(page.locator("#leaders tr")).to_have_count(1)
