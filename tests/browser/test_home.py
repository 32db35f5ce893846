"""The home page's one primary button, for a newcomer and for a regular."""

from playwright.sync_api import expect

from games.catalog import TUTORIAL
from tests.browser.chromium import with_database
from tests.browser.person import PHONE
from tests.browser.wire import Wire
from tests.decks.small_set import build, publish
from tests.rooms.lobby.test_usual import played, withhold
from tests.support.client import start_match

SMALLEST = {"width": 320, "height": 568}


def primary(someone):
    return someone.page.locator(".button.primary").filter(visible=True)


def games_top(someone):
    return someone.page.locator("#play").evaluate("part => part.offsetTop")


def test_a_newcomer_has_one_thing_to_press(visitor, site):
    me = visitor(PHONE, saves_data=False)
    page = me.page
    with_database(withhold, "warbands", "campaign")
    with page.expect_request("**/js/pages/room.js"):  # fetched ahead of the press
        page.goto("/")
    expect(primary(me)).to_have_text("Play a bot Elemental Battlecards · Easy bot")
    expect(page.get_by_role("radio", name="Warbands")).to_have_count(0)

    with_database(withhold)
    page.reload()
    expect(primary(me)).to_have_text("Play level 1 Warbands · Learn by playing")
    for size in (SMALLEST, PHONE):
        page.set_viewport_size(size)
        for part in (page.locator(".lead"), primary(me), me.button("Join the room")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    me.press("Play a friend")
    expect(me.button("Create a room")).to_be_focused()
    primary(me).click()
    page.wait_for_url("**/r/*")

    page.goto("/")
    expect(primary(me)).to_have_text("Back to your level")
    name = me.name
    with_database(lambda: played(name, TUTORIAL, "easy", level=1))
    me.press("Leave it")
    expect(primary(me)).to_contain_text("Play level 2 Warbands")
    expect(page.get_by_role("radio", name="Warbands")).to_be_checked()


def test_a_regular_is_one_press_from_their_usual_game_on_a_new_device(visitor, site):
    me = visitor(PHONE)
    page, wire = me.page, Wire(me.page)
    ada = site.connect(me.register("Ada"))
    with_database(lambda: played("Ada", "heroes", "stranger", "druid", times=3))
    ada.call("create_room")
    ada.call("add_bot", level="easy")
    ada.event("game_start")
    ada.call("give_up")

    wire.holds_hello = True
    page.goto("/")
    expect(me.button("Quick match")).to_be_visible()
    expect(primary(me)).to_have_count(0)
    top = games_top(me)
    wire.holds_hello = False
    wire.pass_hello()
    expect(primary(me)).to_have_text("Quick match Heroes · Druid")
    assert games_top(me) == top
    expect(page.get_by_role("link", name="Back to your room")).to_be_visible()

    # Neither what was clicked last nor the finished match with a bot stands in the way.
    page.get_by_role("radio", name="Heroes").check()
    page.get_by_role("radio", name="Shaman").check()
    primary(me).click()
    expect(me.button("Cancel")).to_be_in_viewport()
    assert wire.sent("queue")[0] == {"game": "heroes", "hero": "druid"}
    me.press("Cancel")
    expect(primary(me)).to_be_focused()

    ada.call("create_room", start="host")
    expect(primary(me)).to_have_text("Back to your room")
    assert games_top(me) == top
    ada.call("leave_room")
    me.open_menu()
    me.press("Sign out")
    expect(primary(me)).to_contain_text("Play level 1")


def test_a_usual_deck_that_was_deleted_starts_nothing_unannounced(visitor, site):
    with_database(publish)
    me = visitor()
    ada = site.connect(me.register("Ada"))
    pack = build(ada)
    start_match(ada, site.player(), game="warbands", deck=pack["id"], options={"turn_seconds": 180})
    ada.call("give_up")
    ada.call("leave_room")
    me.page.goto("/")
    expect(primary(me)).to_have_text("Invite a friend Warbands · Pack")

    ada.api("DELETE", f"decks/{pack['id']}/")
    primary(me).click()
    expect(me.page.locator("#main-error")).to_contain_text("It may have been deleted.")
    expect(primary(me)).not_to_contain_text("Pack")
    primary(me).click()
    expect(me.page.locator("#room-options")).to_contain_text("3 minutes a turn")
