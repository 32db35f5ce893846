"""No press loses a seat, a level or a match without a word, and none takes a seat back."""

from random import Random

from playwright.sync_api import expect

from tests.browser.wire import Wire
from tests.support.client import start_match


def test_back_and_reload_do_not_retake_a_seat_and_say_what_happened(visitor, site):
    host, ada = site.player("Host"), visitor()
    wire = Wire(ada.page)
    ada.register("Ada")
    code = host.call("create_room", start="host")["code"]
    ada.page.goto(f"/r/{code}")
    ada.page.locator("#leave").click()
    expect(ada.button("Quick match")).to_be_visible()
    ada.page.go_back()
    ada.sees("You are no longer in this room")
    assert host.call("look")["room"]["seats"][1] is None
    ada.press("Join again")
    expect(ada.page.locator("#lobby")).to_be_visible()

    wire.is_down = True
    host.call("kick", username="Ada")
    assert host.event("player_left", lambda args: args["reason"])["reason"] == "removed"
    wire.come_back()
    ada.sees("The host has removed you")
    expect(ada.button("Join again")).to_be_hidden()
    host.call("close_room")
    ada.page.reload()
    ada.sees("The room was closed")


def test_a_try_at_a_level_is_never_wiped_unasked(visitor, site):
    ada = visitor()
    wire, socket = Wire(ada.page), site.connect(ada.register("Ada"))
    socket.call("start_level", level=1)
    match = socket.match["match"]
    socket.call("game_event", ply=0, **Random(1).choice(socket.match["prompt"]))

    wire.holds_hello = True
    ada.page.goto("/")
    expect(ada.button("Quick match")).to_be_visible()
    expect(ada.page.locator("#main-button")).to_be_hidden()
    ada.press("Quick match")
    wire.wait_for("hello", 1)
    wire.holds_hello = False
    wire.pass_hello()
    ada.sees("Level 1 is under way.")
    ada.sees("Give up this try?")
    ada.press("Stay")
    ada.play_level(1)
    expect(ada.board).to_be_visible()
    assert socket.call("look")["match"]["match"] == match

    host = site.player("Host")
    code = host.call("create_room", start="host")["code"]
    host.call("add_bot", level="easy")
    ada.page.goto(f"/r/{code}")
    ada.sees("A level is under way")
    ada.press("Give up and go on")
    ada.sees("This room is full")
    assert socket.call("look")["match"]["match"] == match
    host.call("clear_seat", seat=1)
    ada.press("Try again")
    expect(ada.page.locator("#lobby")).to_be_visible()


def test_signing_out_during_a_match_asks_first(visitor, site):
    ada = visitor()
    Wire(ada.page).holds_hello = True  # the page's socket may be down at that moment
    socket = site.connect(ada.register("Ada"))
    start_match(socket, site.player("Bo"), options={"turn_seconds": 600})
    ada.page.goto("/leaderboard/")
    ada.open_menu()
    ada.press("Sign out")
    ada.sees("Your match goes on without you")
    ada.press("Stay signed in")
    assert ada.name == "Ada"
    socket.call("give_up")
    ada.open_menu()
    ada.press("Sign out")
    ada.sees("You are signed out.")
