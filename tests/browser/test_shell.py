"""The socket that every page has, and what it means for a player who is only reading."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.chromium import wait_until, with_database
from tests.browser.person import PHONE, RECORD_NOTICES
from tests.browser.wire import Wire
from tests.support.client import start_match

RULES = "/rules/elemental/"
# A headless browser shows every tab, and gives each the focus.
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
}"""
LOSE_FOCUS = "() => { document.hasFocus = () => false; }"


class Sockets:
    """Watches the sockets that a page opens."""

    def __init__(self, page):
        self.page = page
        self.opened = []
        self.frames = []
        page.on("websocket", self._watch)

    def _watch(self, socket):
        self.opened.append(socket)
        socket.on("framereceived", lambda frame: self.frames.append(frame))

    def wait_for(self, text, count=1):
        wait_until(self.page, lambda: sum(text in frame for frame in self.frames) >= count)

    def wait_for_hello(self, count=1):
        self.wait_for('"user":', count)

    def wait_until_closed(self):
        wait_until(self.page, lambda: all(socket.is_closed() for socket in self.opened))


def read(someone, address):
    sockets = Sockets(someone.page)
    someone.page.goto(address)
    sockets.wait_for_hello()
    return sockets


def open_room(someone, site):
    """Ada hosts a room that starts once it is full, and has no socket."""
    ada = site.connect(someone.register("Ada"))
    code = ada.call("create_room")["code"]
    site.disconnect(ada)
    return code


def way_back(someone):
    return someone.page.get_by_role("link", name="Back to your match")


def test_moderators_reach_a_player_on_the_rules_page(mod, visitor, site):
    me = visitor()
    ada = site.connect(me.register("Ada"))
    read(me, RULES)
    with_database(lambda: mod.post("announce/", text="New cards on Friday", hours=1))
    me.sees("New cards on Friday")
    with_database(mod.sanction, ada, "mute")
    me.sees("You have been muted")
    me.excuse("status of 401")
    with_database(mod.sanction, ada, "ban")
    me.sees("You cannot play here")


def test_a_reading_page_has_a_socket_only_while_somebody_is_signed_in(visitor):
    me = visitor()
    sockets = Sockets(me.page)
    me.page.goto("/leaderboard/")
    me.page.wait_for_load_state("networkidle")
    assert sockets.opened == []

    tab = me.new_tab()
    tab.become_guest()
    sockets.wait_for_hello()
    me.excuse("status of 401")
    me.open_menu()
    me.press("Sign out")
    me.press("Sign out anyway")
    me.sees("You are signed out.")
    sockets.wait_until_closed()
    expect(me.notice).to_be_empty()


@pytest.mark.parametrize("address", ["/leaderboard/", "/campaign/", "/r/000000"])
def test_a_match_that_starts_takes_a_reader_to_the_board(visitor, site, address):
    me = visitor()
    code = open_room(me, site)
    read(me, address)
    site.player("Bea").call("join_room", code=code)
    me.reaches(0)


@pytest.mark.parametrize("address", [RULES, "/"])
def test_a_match_that_waited_for_a_player_takes_them_from_signing_in_to_the_board(
    visitor, site, address
):
    code = open_room(visitor(), site)
    site.player("Bea").call("join_room", code=code)
    me = visitor()
    me.page.goto(f"/signin/?next={address}")
    me.fill_account("Ada", button="Sign in")
    me.reaches(0)


def test_a_half_filled_form_is_kept_under_a_link_to_the_match(visitor, site):
    me, bea = visitor(PHONE), site.player("Bea")
    code = open_room(me, site)
    sockets = read(me, "/account/")
    field = me.page.get_by_label("What is it for?")
    field.fill("my lap")
    bea.call("join_room", code=code)
    sockets.wait_for('"commitment":', 2)  # the match's start, and the answer to `look`
    expect(way_back(me)).to_be_in_viewport()
    me.page.keyboard.type("top")
    assert grave_faults(me.page) == []
    expect(field).to_have_value("my laptop")
    way_back(me).click()
    me.reaches(0)
    expect(way_back(me)).to_be_hidden()


def test_the_link_to_the_match_is_in_reach_of_somebody_who_types_in_a_dialog(visitor, site):
    me, bea = visitor(PHONE), site.player("Bea")
    code = open_room(me, site)
    read(me, "/account/")
    me.page.locator("#open-delete").click()
    me.page.locator("#delete-form-password").fill("plum")
    bea.call("join_room", code=code)
    in_dialog = me.page.locator("#delete").get_by_role("link", name="Back to your match")
    expect(in_dialog).to_be_in_viewport()
    me.press("Keep it")
    way_back(me).click()
    me.reaches(0)


def test_a_window_beside_the_board_stays_on_its_page(visitor, site):
    me, bea = visitor(), site.player("Bea")
    code = open_room(me, site)
    sockets = read(me, RULES)
    me.page.evaluate(LOSE_FOCUS)
    bea.call("join_room", code=code)
    sockets.wait_for('"commitment":', 2)
    expect(way_back(me)).to_be_visible()
    bea.call("give_up")
    expect(way_back(me)).to_be_hidden()
    expect(me.page).to_have_url(RULES)


def test_a_player_may_read_during_a_match_and_is_reminded_unless_it_can_wait(visitor, site):
    me = visitor()
    ada = site.connect(me.register("Ada"))
    start_match(ada, site.player("Bea"))
    for address in (RULES, "/campaign/"):
        me.page.goto(address)
        expect(me.page.locator("#own-match")).to_contain_text("is under way.", use_inner_text=True)
        expect(way_back(me)).to_have_count(1)

    ada.call("give_up")
    me.sees("You have a seat in room")
    expect(way_back(me)).to_be_hidden()
    ada.call("leave_room")
    ada.call("start_level", level=1)
    read(me, RULES)
    expect(way_back(me)).to_be_hidden()


def test_a_hidden_tab_lets_go_of_its_socket_and_catches_up_later(mod, visitor, site):
    me = visitor()
    me.register("Ada")
    me.page.clock.install()
    sockets = read(me, RULES)
    me.page.evaluate(SET_HIDDEN, True)
    sockets.wait_until_closed()
    site.player("Bea").call("challenge", username="Ada")
    me.page.clock.fast_forward(30_000)
    expect(me.page).to_have_title(re.compile(r"^\(1\) "))
    assert len(sockets.opened) == 1
    with_database(lambda: mod.post("announce/", text="New cards on Friday", hours=1))
    me.page.evaluate(SET_HIDDEN, False)
    sockets.wait_for_hello(2)
    me.sees("New cards on Friday")
    me.sees("Bea challenges you")


def test_an_eleventh_tab_complains_only_if_it_needs_a_socket(visitor, site):
    me = visitor()
    sign_in = me.register("Ada")
    others = [site.connect(sign_in) for _ in range(9)]
    code = start_match(others[0], site.player("Bea"))
    read(me, RULES)

    extra = me.new_tab()
    refused = Sockets(extra.page)
    extra.page.goto("/leaderboard/")
    refused.wait_for("rate_limited")
    expect(extra.notice).to_be_empty()

    extra.page.goto(f"/r/{code}")
    expect(extra.notice).to_contain_text("too many tabs")
    me.page.evaluate(SET_HIDDEN, True)
    extra.reaches(0)


def test_a_reading_page_reconnects_without_a_word(visitor):
    me = visitor()
    wire = Wire(me.page)
    me.register("Ada")
    me.page.goto(RULES)
    wire.wait_for("hello", 1)
    me.page.evaluate(RECORD_NOTICES)
    wire.cut()
    wire.wait_for("hello", 2)
    wire.deliver("announcement", text="Still here")
    me.sees("Still here")
    assert me.page.evaluate("notices") == []


def test_an_unknown_event_is_ignored_whatever_it_carries(visitor, site):
    me = visitor()
    wire = Wire(me.page)
    ada = site.connect(me.register("Ada"))
    me.page.goto(f"/r/{start_match(ada, site.player('Bea'))}")
    me.reaches(0)
    room = ada.call("look")["room"]
    looks = len(wire.sent("look"))
    wire.deliver("challenge", room=room | {"seat": None, "prompt": []})
    wire.deliver("pairing", match="another")
    me.reaches(ada.move())
    expect(me.board).to_be_visible()
    assert len(wire.sent("look")) == looks
