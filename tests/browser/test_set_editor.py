"""Editing a set: problems lead to their fields, and nothing that happens meanwhile loses work."""

import re

from playwright.sync_api import expect

from decks import sets
from decks.models import Draft
from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.person import OUTAGE, PHONE
from tests.decks.test_drafts import Author

CELLS = "name\tcost\tattack\tlife\ttext\nWolf\t1\t2\t2\tHaste.\nOx\t2\t2\t3\tGaurd.\nImp\tone\t1\t1"


def open_editor(someone, site):
    author = Author(site.connect(someone.register("Ada")))
    someone.page.goto(f"/workshop/{author.id}/")
    is_saved(someone)
    return author


def is_saved(someone):
    expect(someone.page.locator("#save-state")).to_have_text("Saved")


def is_stored(response):
    return response.ok and response.request.method == "PATCH"


def field(someone, label):
    return someone.page.locator("#card-pane").get_by_label(label, exact=True)


def open_card(someone, name):
    someone.page.locator("#card-list").get_by_text(name, exact=True).click()


def costs(author):
    return {row["name"]: row["cost"] for row in author.read()["rows"]}


def test_a_designer_mends_an_import_on_a_phone_and_plays(visitor, site):
    me = visitor(PHONE)
    me.excuse("status of 400")
    page, author = me.page, open_editor(me, site)
    problems, card = page.locator("#problems li"), page.locator(".card-preview")
    me.press("Import or export")
    me.press("Paste cells")
    page.get_by_label("Copy the cells").fill(CELLS)
    me.press("Import")
    expect(problems).to_have_text([re.compile("Row 3, Ox: Text"), re.compile("Row 4, Imp: Cost")])
    expect(page.locator("#problems")).to_be_focused()
    me.press("Change to “Guard.”")
    expect(problems).to_have_count(1)

    me.press("Play a bot")
    expect(field(me, "Cost")).to_be_focused()
    page.keyboard.type("4")
    field(me, "Name").fill("<b>Imp</b>")
    expect(card).to_have_attribute("aria-label", re.compile("^<b>Imp</b>, Creature, costs 4"))
    field(me, "Type").select_option("spell")
    field(me, "Type").select_option("creature")
    me.press("Change the picture")
    field(me, "owl").check()
    expect(card.locator('use[href="#wb-body-owl"]')).to_have_count(1)
    is_saved(me)
    assert grave_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    me.press("Duplicate")
    expect(field(me, "Name")).to_have_value("<b>Imp</b> 2")
    field(me, "Automatic picture").check()
    me.press("Delete the card")
    is_saved(me)
    me.press("Undo")
    page.go_back()
    page.get_by_label("Search the cards").fill("IMP")
    expect(page.locator("#card-list li")).to_have_count(2)
    me.press("Play a bot")
    page.wait_for_url("**/r/*")
    content = with_database(sets.latest, author.id).content
    bodies = {name: picture.body for name, picture in content.pictures.items()}
    assert (bodies["<b>Imp</b>"], bodies["<b>Imp</b> 2"]) == ("owl", "imp")
    assert [(card.cost, card.life) for card in content.cards] == [(1, 2), (2, 3), (4, 1), (4, 1)]


def test_no_outage_reload_or_other_device_loses_work(visitor, site):
    me = visitor()
    me.excuse(f"{OUTAGE}|status of 40[49]")
    page, author = me.page, open_editor(me, site)
    route = f"**/api/v1/drafts/{author.id}/"

    # The first change arrives, but its answer never does.
    def lose_answer(request):
        request.fetch()
        request.abort()

    page.route(route, lambda request: request.abort())
    page.route(route, lose_answer, times=1)
    field(me, "Cost").fill("5")
    me.sees("Your changes are kept in this browser")
    field(me, "Cost").fill("6")
    me.press("Add a card")
    expect(page.locator("#save-state")).to_have_text("Not saved")
    page.goto("/offline/")
    page.unroute_all(behavior="ignoreErrors")
    assert costs(author) == {"Wolf": "5", "Howl": "2"}

    # Another device changes another card, and adds one in the same row as this tab did.
    author.change(rows=[{"row": 3, "cost": "3"}, {"row": 4, "name": "Ox", "cost": "9"}])
    page.goto(f"/workshop/{author.id}/?card=howl")
    is_saved(me)
    assert costs(author) == {"Wolf": "6", "Howl": "3", "Ox": "9", "New card": "1"}

    author.change(rows=[{"row": 3, "cost": "7"}])
    field(me, "Cost").fill("8")
    me.sees("Here: Cost “8”. There: Cost “7”.")
    open_card(me, "Wolf")
    with page.expect_response(is_stored):
        field(me, "Cost").fill("0")
    assert costs(author) == {"Wolf": "0", "Howl": "7", "Ox": "9", "New card": "1"}
    me.press("Keep this one")
    is_saved(me)
    mine = costs(author)
    assert mine["Howl"] == "8"

    # Another device fills the set. A card that no longer fits holds up no other change.
    author.change(rows=[{"row": n} for n in range(100, 596)])
    me.press("Add a card")
    me.sees("Delete one, so that the newest can be saved.")
    with page.expect_response(is_stored):
        page.get_by_label("The set’s name").fill("Full")
    assert author.change(removed=[*range(100, 596)])["name"] == "Full"

    # More than one request can hold.
    long = [{"row": n, "name": f"Card {n}", "text": "€" * 900} for n in range(10, 40)]
    for half in (long[:15], long[15:]):
        author.change(rows=half)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.sees("35 cards")
    is_saved(me)
    before = author.read()
    author.player.api("DELETE", f"sets/{author.id}/")
    page.get_by_label("The set’s name").fill("Rescued")
    with page.expect_navigation():
        me.press("Save it as a new set")
    is_saved(me)
    author.id = with_database(Draft.objects.get).pk
    after = author.read()
    assert (after["name"], after["rules"], after["rows"]) == (
        "Rescued",
        before["rules"],
        before["rows"],
    )

    me.open_menu()
    me.press("Sign out")
    me.sees("No such set")
    page.goto("/workshop/core/")
    me.sees("Only its author can change this set")
