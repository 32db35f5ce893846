import re

from playwright.sync_api import expect

from accounts.models import Report
from decks.models import Draft
from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.person import PHONE
from tests.decks.authors import make_set

TEMPLATE = "sets/template/?format=csv"
RUDE = "<img src=x> & " + "W" * 40


def test_a_visitor_finds_a_set_registers_and_reports_it(site, mod, visitor):
    ana, me = site.player("Ana"), visitor(PHONE)
    rude, _ = make_set(ana, RUDE, listed=True), make_set(ana, "Birds", listed=True)
    me.page.goto("/")
    me.follow("workshop")
    gallery = me.page.locator("#gallery h3")
    expect(gallery).to_have_text(["Birds", RUDE])
    me.follow("Create an account")
    me.fill_account("Ben")
    me.sees("Drop a spreadsheet here")

    ben = site.connect(me.page.request.post("/api/v1/auth/refresh/", data={}).json())
    with_database(mod.act, "decks/storedset", "take_down", make_set(ben, "Banned"))
    make_set(ben, "Mine", listed=True)
    me.page.reload()
    me.sees("2 of 20 sets")
    me.sees("A moderator has taken this set down")
    expect(gallery).to_have_count(3)
    assert grave_faults(me.page) == []
    assert me.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    me.press("Delete: Mine")
    me.press("Delete the set")
    me.sees("1 of 20 sets")
    expect(gallery).to_have_count(2)

    me.page.get_by_role("searchbox").fill("<IMG")
    expect(gallery).to_have_text([RUDE])
    me.follow(RUDE)
    me.press("Report this set")
    me.page.get_by_role("textbox", name="What is wrong?").fill("Look at its name")
    me.press("Send the report")
    me.sees("A moderator will look at your report")
    stored = with_database(Report.objects.values_list("card_set", "text").get)
    assert stored == (rude, "Look at its name")


def test_an_author_starts_a_set_lists_it_and_deletes_it(site, visitor):
    me = visitor(PHONE)
    me.register("Ana")
    me.page.goto("/workshop/")
    me.page.locator("[type=file]").set_input_files(
        {"name": "Woods.csv", "mimeType": "text/csv", "buffer": site.api("GET", TEMPLATE).content}
    )
    me.press("Share")
    link = me.page.get_by_role("textbox", name="The set’s link")
    expect(link).to_have_value(me.page.url.replace("/workshop/", "/sets/"))
    for label, then, listed in (
        ("Put it in the gallery", "It is in the gallery", ["Woods"]),
        ("Take it out of the gallery", "Only people who have its link", []),
    ):
        me.press(label)
        me.sees(then)
        assert [each["name"] for each in site.api("GET", "gallery/").json()["results"]] == listed
    me.press("Delete the set")
    me.page.get_by_role("dialog").get_by_role("button", name="Delete the set").click()
    me.press("Start from nothing")
    expect(me.page).to_have_url(re.compile("/workshop/[0-9a-f]{16}/"))
    assert with_database(Draft.objects.values_list("set__name", flat=True).get) == "New set"
