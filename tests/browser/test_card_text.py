"""A card's text can be written without the manual: with completion, or from menus."""

import re

from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.chromium import wait_until
from tests.browser.person import OUTAGE, PHONE
from tests.decks.test_drafts import Author


def test_a_designer_writes_a_text_by_keyboard_then_from_menus_and_goes_on_offline(visitor, site):
    me = visitor(PHONE)
    page, author = me.page, Author(site.connect(me.register("Ada")))
    page.goto(f"/workshop/{author.id}/")
    page.locator("#card-list").get_by_text("Wolf", exact=True).click()
    box, options = page.locator("#card-text"), page.get_by_role("listbox").get_by_role("option")

    box.press_sequentially("On d")
    expect(options).to_have_text(["On death: When it dies"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    box.press_sequentially("summon 2 W")
    expect(options).to_have_text(["Wolf"])
    options.tap()
    expect(box).to_be_focused()
    expect(options).to_have_count(2)
    assert grave_faults(page) == []
    page.keyboard.press("Escape")
    expect(options).to_have_count(0)
    expect(box).to_have_value("On death: summon 2 Wolf ")

    for answer in ("Menus", "A new sentence…", "When it attacks", "Deal damage"):
        me.press(answer)
    page.get_by_label("How much?").fill("13")
    me.press("Continue")
    me.sees("On attack: deal 13 damage to …")
    expect(me.button("One that the player chooses…")).to_have_count(0)  # only after "On play"
    expect(box).to_have_value("On death: summon 2 Wolf.")
    me.press("Your own hero")
    expect(box).to_have_value("On death: summon 2 Wolf. On attack: deal 13 damage to your hero")
    for answer in ("Back", "One at random…", "On the enemy's side"):
        me.press(answer)
    expect(box).to_have_value(re.compile("a random enemy$"))
    held = []
    page.route("**/cards/complete/", lambda request: held.append(request), times=1)
    me.press("Creatures only")
    wait_until(page, lambda: held)
    me.button("Done").dispatch_event("click")  # too soon, so it must not drop that choice
    held[0].continue_()
    me.press("Done")
    expect(me.button("Menus")).to_be_focused()
    page.locator(".card-preview").get_by_text("13 damage to a random enemy creature.").wait_for()
    me.press("Examples")
    me.sees("Whenever a friendly creature dies")

    me.excuse(OUTAGE)
    page.context.set_offline(True)
    box.fill("Guard")
    me.press("Menus")
    expect(page.locator(".text-menus")).to_contain_text("The server cannot be reached")
    page.context.set_offline(False)
    page.locator(".text-menus").get_by_role("button", name="Try again").click()
    for answer in ("And also…", "Haste"):
        me.press(answer)
    expect(box).to_have_value("Guard and Haste")
