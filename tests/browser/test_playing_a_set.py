"""From a set's page to a match, through a new version and the set's deletion, to the replay."""

import re

from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.person import LAPTOP, PHONE
from tests.browser.test_warbands_board import Table
from tests.decks.small_set import by_player

NAME = "<i>Odd</i> " + "W" * 49
LONG = "W" * 40
LINES = (
    "__proto__ | creature | 1 | 3 | 2 | constructor | | Haste.",
    f"{LONG} | creature | 1 | 1 | 1 | {LONG}",
    "<b> | skill | 0 | | | | | Summon six 99/99 Walls.",
    "toString | skill | 0 | | | | | Draw 6 cards.",
    f"{'M' * 40} | skill | 0 | | | | | Deal 1 damage to a character.",
)


def publish(lines=LINES, set_id=None):
    return with_database(lambda: by_player("Ada", lines, set_id=set_id, name=NAME, life=99))


def give_up(someone):
    someone.press("Give up")
    someone.press("Yes, give up")


def test_a_set_is_played_with_a_friend_changed_played_again_and_deleted(site, visitor):
    ada, guest = visitor(LAPTOP), visitor(PHONE)
    author = site.connect(ada.register("Ada"))
    set_id = publish()
    ada.page.goto(f"/sets/{set_id}/")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(NAME)
    expect(ada.page.get_by_role("link", name="Edit")).to_be_visible()
    expect(ada.page.locator(".wb-card")).to_have_count(len(LINES))
    assert grave_faults(ada.page) == []
    ada.press("Play a friend")
    link = ada.page.get_by_label("Send this link")
    expect(link).to_have_value(re.compile("/r/"))

    guest.page.goto(link.input_value())
    guest.sees(f"{NAME}, version 1")
    guest.press("Play as guest")
    guest.page.get_by_label("Your deck").select_option(label=LONG)
    expect(ada.page.locator("#seats")).to_contain_text(LONG)
    assert guest.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for someone in (ada, guest):
        someone.press("I’m ready")
    for ply, someone in enumerate((ada, guest)):
        Table(someone).reaches(ply)
        someone.page.get_by_role("button", name="Keep").click()
    table = Table(ada)
    table.reaches(2)
    author.reach(2)
    author.move({"type": "use_skill", "skill": "<b>", "target": None})
    expect(table.hand.first).to_have_accessible_name(re.compile("^__proto__, "))
    expect(table.mine).to_have_count(6)
    table.assert_fits()

    publish([line for line in LINES if LONG not in line], set_id)
    give_up(ada)
    site.run_jobs()
    guest.sees("The next match uses the set’s new version, 2.")
    replay = guest.page.get_by_role("link", name="Replay").get_attribute("href")
    guest.press("Change deck")
    guest.sees("The deck that you chose is no longer available.")

    assert author.api("DELETE", f"sets/{set_id}/").status_code == 204
    site.run_jobs()
    for someone in (ada, guest):
        someone.sees("This set of cards has been deleted. No more matches can start in this room.")
    expect(ada.button("Rematch")).to_be_hidden()
    guest.page.goto(replay)
    expect(Table(guest).skill("<b>")).to_be_visible()
    guest.press("Details")
    guest.sees("A deleted set, version 1")


def test_a_visitor_builds_a_deck_for_a_set_and_plays_a_bot_twice(site, visitor):
    site.player("Ada")
    set_id, me = publish(), visitor(PHONE)
    me.page.goto(f"/sets/{set_id}/")
    me.follow("Build a deck")
    me.press("constructor")
    me.page.locator(".pane-tab", has_text="Deck").click()
    me.press("Fill the rest for me")
    me.press("Play")
    expect(me.page.get_by_label("Your deck").locator(":checked")).to_contain_text(
        "constructor deck"
    )
    me.press("Play a bot")
    expect(Table(me).hand.first).to_be_visible()
    first = me.page.url

    me.page.goto(f"/sets/{set_id}/")
    me.press("Play a bot")
    me.press("Give up and go on")
    expect(Table(me).hand.first).to_be_visible()
    assert me.page.url != first
    assert me.page.evaluate("localStorage.deck") is None  # which the home page goes by
