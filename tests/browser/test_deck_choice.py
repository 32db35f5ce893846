"""The deck that was chosen is the one that is played, and one that cannot be is explained."""

import pytest
from playwright.sync_api import expect

from rooms.models import Member
from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.person import RECORD_NOTICES
from tests.decks.small_set import build, publish


@pytest.fixture(autouse=True)
def small_set(site):
    with_database(publish)


def chosen(someone):
    return someone.page.get_by_label("Your deck", exact=True)


def test_a_deck_is_chosen_at_home_in_the_lobby_and_for_a_rematch(visitor, site):
    me = visitor()
    page = me.page
    ada, bea = site.connect(me.register("Ada")), site.player("Bea")
    pack, imps = build(ada), build(ada, {"Imp": 10}, name="Imps")
    page.goto("/decks/")
    me.press("Play: Pack")
    expect(chosen(me)).to_have_value(pack["id"])
    me.sees("75 seconds a turn. Rated")
    me.press("Create a room")
    expect(page.locator("#room-options")).to_contain_text("75 seconds a turn")
    expect(chosen(me)).to_have_value(pack["id"])
    chosen(me).select_option(imps["id"])
    expect(page.locator("#seats")).to_contain_text("Shaman")
    assert with_database(Member.objects.get).deck == imps["id"]
    assert grave_faults(page) == []

    bea.call("join_room", code=page.url[-6:])
    bea.call("ready")
    me.press("I’m ready")
    expect(page.locator("#table")).to_be_visible()
    bea.call("give_up")
    me.press("Change deck")
    expect(chosen(me)).to_have_value(imps["id"])
    page.goto("/u/Ada")
    me.follow("Shaman")
    expect(page.locator("#filter-hero")).to_have_value("shaman")
    me.sees("Shaman against Druid")


def test_a_broken_deck_is_explained_at_home_and_keeps_nobody_out(visitor, site):
    me = visitor()
    page = me.page
    ada, bea = site.connect(me.register("Ada")), site.player("Bea")
    pack = build(ada)
    page.goto("/decks/")
    me.press("Play: Pack")
    expect(chosen(me)).to_have_value(pack["id"])

    with_database(lambda: publish(without="Spark"))
    me.press("Quick match")
    expect(page.locator("#start-error")).to_contain_text("“Pack” cannot be played yet.")
    assert ada.call("status")["queued"] is None

    once = "{once: true}"
    page.add_init_script(f"document.addEventListener('readystatechange', {RECORD_NOTICES}, {once})")
    page.goto(f"/r/{bea.call('create_room', game='warbands', start='ready')['code']}")
    expect(chosen(me).locator("optgroup[label='Starter decks'] :checked")).to_have_count(1)
    assert "so you have a starter deck" in " ".join(page.evaluate("notices"))
