"""Building a deck: it is saved as it goes, and nothing that happens meanwhile loses work."""

import re

import pytest
from playwright.sync_api import expect

from decks.models import StoredDeck
from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.person import OUTAGE, PHONE
from tests.decks.small_set import WOLVES, build, publish


@pytest.fixture(autouse=True)
def small_set(site):
    with_database(publish)


def is_saved(someone, count):
    expect(someone.page.locator("#deck-size")).to_have_text(f"{count} of 10 cards")
    expect(someone.page.locator("#save-state")).to_have_text("Saved")


def stored(**filters):
    return with_database(lambda: StoredDeck.objects.get(**filters))


def add(someone, name):
    someone.page.locator("#pane-cards").get_by_role("button", name=f"Add {name}").click()


def test_a_visitor_builds_on_a_phone_and_another_copies_the_deck(visitor):
    me, friend = visitor(PHONE), visitor()
    page, tiles = me.page, me.page.locator(".card-pool li")
    page.goto("/decks/")
    me.press("Druid")
    expect(tiles).to_have_count(4)
    page.get_by_label("Search the cards").fill(" HASTE wólf")
    expect(tiles).to_have_count(1)
    add(me, "Wolf")
    page.keyboard.press("+")
    me.press("Show all cards")
    page.get_by_label("Cost", exact=True).select_option("7+")
    expect(tiles).to_have_text([re.compile("Leviathan")])
    page.get_by_label("The deck’s name").fill("<b>Pack</b>")
    is_saved(me, 2)
    expect(page.locator(".curve")).to_have_attribute("aria-label", re.compile("cost 1: 2,"))
    assert grave_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_role("button", name="Deck Not ready").click()
    me.sees("Add 8 more cards.")
    me.press("Fill the rest for me")
    me.sees("Ready to play")
    me.press("Undo")
    page.get_by_label("Hero", exact=True).select_option("Shaman")
    me.sees("Wolf: Only for the hero Druid.")
    is_saved(me, 2)
    deck = stored()
    assert (deck.name, deck.hero, deck.cards) == ("<b>Pack</b>", "Shaman", {"Wolf": 2})

    me.press("Share")
    expect(page.get_by_label("Send this link")).to_have_value(re.compile(f"/d/{deck.code}$"))
    friend.page.goto("/decks/")
    friend.page.get_by_label("Deck code or link").fill(f"{deck.code[:4]} {deck.code[4:].lower()}")
    friend.press("Show the deck")
    friend.sees("<b>Pack</b>")
    friend.press("Copy to my decks")
    is_saved(friend, 2)
    assert stored(pk=friend.page.url.split("/")[-2]).owner_id != deck.owner_id


def test_no_outage_reload_or_other_device_loses_work(visitor, site):
    me = visitor()
    page = me.page
    me.excuse(f"{OUTAGE}|status of 40[49]")
    ada = site.connect(me.register("Ada"))
    route = f"decks/{build(ada, {'Wolf': 1}, draft=True)['id']}/"
    page.goto(f"/{route}")
    is_saved(me, 1)

    # The first change arrives, but its answer never does.
    def lose_answer(request):
        request.fetch()
        request.abort()

    page.route(f"**/api/v1/{route}", lambda request: request.abort())
    page.route(f"**/api/v1/{route}", lose_answer, times=1)
    add(me, "Ox")
    me.sees("Your changes are kept in this browser")
    add(me, "Spark")
    expect(page.locator("#save-state")).to_have_text("Not saved")
    page.goto("/offline/")
    page.unroute_all(behavior="ignoreErrors")
    assert stored().cards == {"Wolf": 1, "Ox": 1}
    page.goto(f"/{route}")
    is_saved(me, 3)

    ada.api("PATCH", route, {"cards": WOLVES})
    add(me, "Ox")
    me.sees("This deck was changed in another tab or on another device")
    assert stored().cards == WOLVES
    with page.expect_navigation():
        me.press("Keep both")
    is_saved(me, 4)
    mine = {"Wolf": 1, "Ox": 2, "Spark": 1}
    assert (stored(name="Pack").cards, stored(name="Pack (copy)").cards) == (WOLVES, mine)

    with_database(StoredDeck.objects.all().delete)
    add(me, "Wolf")
    with page.expect_navigation():
        me.press("Save it as a new deck")
    is_saved(me, 5)
    assert stored().cards == mine | {"Wolf": 2}


def test_a_broken_deck_keeps_its_cards_and_the_limit_is_told(visitor, site):
    me = visitor()
    build(site.connect(me.register("Ada")))
    owner = stored().owner_id
    others = (StoredDeck(owner_id=owner, set_id="core", name=f"{n}", cards={}) for n in range(99))
    with_database(StoredDeck.objects.bulk_create, others)
    with_database(lambda: publish(without="Spark"))
    me.page.goto("/decks/")
    me.sees("You have 100 decks")
    me.press("Delete: 7")
    me.press("Delete the deck")
    me.sees("99 of 100 decks")

    # A phone that comes back to the page while the wifi is away still has its list.
    me.excuse(f"{OUTAGE}|status of 409")
    me.page.route("**/api/v1/decks/", lambda request: request.abort(), times=1)
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.sees("The server cannot be reached")
    me.follow("Pack")
    me.sees("Spark: No longer in the set.")
    add(me, "Ox")
    is_saved(me, 11)
    assert stored(name="Pack").cards == WOLVES | {"Ox": 1}
    me.press("Take out what does not fit")
    is_saved(me, 6)

    with me.page.expect_navigation():
        me.press("Copy")
    is_saved(me, 6)
    assert stored(name="Pack (copy)").cards == stored(name="Pack").cards
    me.page.get_by_role("button", name="Copy", exact=True).press("Enter")
    me.sees("You can keep 100 decks at most")
    me.open_menu()
    me.press("Sign out")
    me.sees("No such deck")
