import pytest
from playwright.sync_api import expect

from tests.browser.person import OUTAGE, RECORD_NOTICES, play, start_match
from tests.browser.wire import Wire


def test_a_move_is_played_exactly_once_on_a_bad_network(visitor):
    host, friend = visitor(), visitor()
    wire = Wire(host.page)
    start_match(host, friend)
    host.page.evaluate(RECORD_NOTICES)

    # The move arrives, but nothing comes back and nothing closes.
    wire.deaf_after = "game_event"
    play(host.place, host, friend)
    notices = host.page.evaluate("notices")
    assert "Connection lost. Reconnecting…" in notices
    assert "Connected again." in notices
    wire.wait_for("game_event", 2)
    first, *repeats = wire.sent("game_event")
    assert all(repeat == first for repeat in repeats)
    play(friend.place, host, friend)
    assert len([card for card in host.cards()["near"] if card]) == 1
    expect(host.guide).not_to_have_attribute("data-tone", "refused")

    wire.moves_to_refuse = 2
    play(host.place, host, friend)
    assert [move["ply"] for move in wire.sent("game_event")][-3:] == [2, 2, 2]

    # A phone wakes, having missed a move.
    wire.events_to_lose = 1
    friend.place()
    friend.reaches(4)
    host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    host.reaches(4)

    # The frame of one's own move goes missing.
    wire.events_to_lose = 1
    play(lambda: host.attack(0), host, friend)

    # A frame goes missing, and the next one shows the gap.
    play(friend.play_idly, host, friend)
    other_tab = host.new_tab()
    other_tab.page.goto(host.page.url)
    other_tab.reaches(6)
    looks = len(wire.sent("look"))
    wire.events_to_lose = 1
    play(other_tab.place, other_tab, friend)
    friend.press("Give up")
    friend.press("Yes, give up")
    expect(host.result).to_contain_text("You won!")
    wire.wait_for("look", looks + 1)


def test_pages_come_back_by_themselves_after_a_restart(person, serve):
    host, friend = person(), person()
    start_match(host, friend, clock="No clock")
    serve.stop()
    for someone in (host, friend):
        someone.excuse(OUTAGE)
        expect(someone.notice).to_have_text("The server is unavailable. Reconnecting…")

    host.place()
    expect(host.guide).to_have_text("Sending your move…")
    serve.start()
    for someone in (host, friend):
        someone.reaches(1)
        expect(someone.notice).to_be_empty()
    assert friend.cards()["far"] == ["hidden", None, None, None, None, None]


def test_a_page_that_is_told_to_wait_says_so_and_keeps_its_socket(visitor):
    host, friend = visitor(), visitor()
    wire = Wire(host.page)
    start_match(host, friend)
    wire.busy_for, sockets, hellos = {"hello"}, wire.sockets, len(wire.sent("hello"))
    host.page.reload()
    expect(host.notice).to_have_text("The server is very busy. Please wait…")
    wire.wait_for("hello", hellos + 3)
    wire.busy_for = set()
    expect(host.notice).to_be_empty()
    play(host.place, host, friend)
    assert wire.sockets == sockets + 1


def test_a_call_that_is_told_to_wait_says_so_and_goes_through_later(visitor):
    ada = visitor()
    wire = Wire(ada.page)
    wire.busy_for = {"start_level"}
    ada.page.goto("/")
    ada.press("Play level 1 Warbands · Learn by playing")
    expect(ada.page.locator("#toast")).to_have_text("The server is very busy. Please wait…")
    wire.busy_for = set()
    ada.page.wait_for_url("**/r/*")


def test_a_search_that_was_cancelled_while_the_server_was_busy_stays_cancelled(visitor):
    ada = visitor()
    wire = Wire(ada.page)
    ada.page.goto("/")
    ada.press("Quick match")
    expect(ada.page.locator("#searching")).to_be_visible()
    wire.busy_for = {"queue"}
    wire.cut()
    wire.wait_for("queue", 2)
    ada.page.locator("#cancel-search").click()
    expect(ada.page.locator("#searching")).to_be_hidden()
    tries = len(wire.sent("queue"))
    ada.page.wait_for_timeout(2000)
    assert len(wire.sent("queue")) == tries


@pytest.mark.parametrize(("turn_seconds", "quiet_ms"), [(600, 6000), (15, 2000)])
def test_a_page_pings_only_after_a_silence_that_fits_its_turns(
    visitor, site, turn_seconds, quiet_ms
):
    host = visitor()
    wire, other_tab = Wire(host.page), site.connect(host.register("Ada"))
    room = other_tab.call("create_room", options={"turn_seconds": turn_seconds})
    host.page.clock.install()
    host.page.goto(f"/r/{room['code']}")
    expect(host.page.locator("#seats .seat:not(.empty)")).to_have_count(1)
    host.page.clock.pause_at(host.page.evaluate("Date.now()") / 1000 + 1)
    other_tab.call("say", text="The last frame")
    expect(host.chat).to_have_text(["Ada The last frame"])
    pings = len(wire.sent("ping"))
    host.page.clock.run_for(quiet_ms - 100)
    host.page.wait_for_timeout(200)
    assert len(wire.sent("ping")) == pings
    host.page.clock.run_for(200)
    wire.wait_for("ping", pings + 1)


def test_a_bot_whose_answer_was_lost_is_seated_once(visitor, site):
    host = visitor()
    wire = Wire(host.page)
    room = site.connect(host.register("Ada")).call("create_room", game="jinhua")
    host.page.goto(f"/r/{room['code']}")
    wire.deaf_after = "add_bot"
    host.page.locator("#add-bot button").first.click()
    wire.wait_for("add_bot", 2)
    expect(host.page.locator("#add-bot [aria-busy]")).to_have_count(0)
    expect(host.page.locator("#seats .seat:not(.empty)")).to_have_count(2)


def test_a_line_sent_while_the_page_is_still_connecting_is_said(visitor):
    ada = visitor()
    ada.register("Ada")
    ada.page.goto("about:blank")
    wire = Wire(ada.page)
    wire.holds_hello = True
    ada.page.goto("/")
    ada.say("Early")
    wire.pass_hello()
    expect(ada.chat).to_have_text(["Ada Early"])
