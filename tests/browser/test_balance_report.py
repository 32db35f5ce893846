import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.person import PHONE
from tests.support.balance import GIANT, Designer, quick_reports, rest_the_runner, take_turn
from tests.support.site import on_server


@pytest.fixture(autouse=True)
def by_hand(monkeypatch):
    rest_the_runner(monkeypatch)


def test_a_designer_starts_a_report_and_reads_which_card_to_change(visitor, site, monkeypatch):
    quick_reports(monkeypatch, games=80, batch_seconds=0, first_findings=1)
    me = visitor(PHONE)
    page = me.page
    ana = Designer(site.connect(me.register("Ana")))
    page.goto(f"/workshop/{ana.id}/balance/")
    me.press("Measure version 1")
    me.sees("0 of 80 matches")
    on_server(site.processes[0].database.run(take_turn))
    page.reload()
    me.sees("Early results")
    me.sees("For 11 cards, there are not enough games to tell.")

    me.excuse("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    me.press("Stop and discard")
    expect(page.locator("#balance").get_by_role("alert")).to_contain_text("cannot be reached")
    me.sees("1 of 80 matches")
    quick_reports(monkeypatch, games=80, batch_seconds=600)
    on_server(site.processes[0].database.run(take_turn))
    page.context.set_offline(False)
    me.sees("Bots played 80 matches with version 1.")
    named = page.locator("p", has_text="Too strong:").get_by_role("link")
    expect(named).to_have_text([GIANT["name"]])
    first = page.get_by_role("table", name="Each card’s effect").get_by_role("row").nth(1)
    expect(first).to_contain_text(re.compile(r"Too strong\s+\+\d+ \+\d+ to \+\d+"))
    assert grave_faults(page) == []
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")

    ana.publish(rules={"life": 6})
    ana.change(rules={"life": 7})
    page.reload()
    me.sees("This report is about an older version.")
    me.press("Publish and measure")
    me.sees("Bots are playing version 3.")
    ana.change(rules={"life": 8})
    page.reload()
    me.press("Measure the new cards instead")
    me.sees("Bots are playing version 4.")
    me.press("Stop and discard")
    named.click()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value(GIANT["name"])
