"""A club's evening, from the empty form to the final standings, in real browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE, play

pytestmark = pytest.mark.slow


def standings_on(page):
    rows = page.get_by_role("table", name="Standings").locator("tbody tr")
    return [
        (row.locator(".name").first.inner_text(), row.locator("td").nth(1).inner_text())
        for row in rows.all()
    ]


def test_an_evening_runs_itself_with_a_new_guest_and_somebody_who_never_comes(visitor, site):
    olga, ada, guest, dan = visitor(), visitor(PHONE), visitor(PHONE), site.player("Dan")
    olga.register("Olga")
    ada.register("Ada")
    olga.page.goto("/tournaments/")
    olga.press("New tournament")
    olga.page.get_by_role("textbox", name="Name").fill("Friday cup")
    olga.page.get_by_role("combobox", name="Game").select_option("elemental")
    olga.page.get_by_role("combobox", name="Rounds").select_option("2")
    olga.press("Create")
    olga.page.wait_for_url("**/t/*")
    link = olga.page.url
    route = f"tournaments/{link.rsplit('/', 1)[1]}/"
    for someone in (olga, ada, guest):
        if someone is not olga:
            someone.page.goto(link)
        someone.press("Enter")
        someone.sees("You are in.")
    assert dan.api("PUT", route + "entry/", {}).status_code == 204
    people = {"Olga": olga, "Ada": ada, guest.name: guest}
    points = dict.fromkeys([*people, "Dan"], 0)

    ada.page.goto("/rules/elemental/")
    guest.page.goto("/")
    expect(guest.page.get_by_role("link", name="Friday cup")).to_be_visible()
    olga.press("Start")
    olga.press("Start now")

    for number in (1, 2):
        for someone in people.values():
            someone.sees(f"Round {number}")
            expect(someone.button("Go to your board")).to_have_count(1)
        boards = [
            each["players"] for each in dan.api("GET", route).json()["rounds"][-1]["pairings"]
        ]
        (alone,) = [name for board in boards if "Dan" in board for name in board if name != "Dan"]
        (pair,) = [board for board in boards if "Dan" not in board]
        for someone in people.values():
            someone.press("Go to your board")
        people[alone].sees("You are ready. Waiting for Dan.")
        first, second = players = [people[name] for name in pair]
        for someone in players:
            expect(someone.board).to_have_attribute("data-ply", "0")
            expect(someone.result).to_be_hidden()
        play(first.place, *players)
        second.press("Give up")
        second.press("Yes, give up")
        first.sees("You won this round.")
        second.sees("You lost this round.")
        expect(first.button("Rematch")).to_have_count(0)
        assert_board_fits(first)

        with_database(site.pass_time, 301)
        people[alone].sees("Dan did not show up. You won this round.")
        points[alone] += 1
        points[pair[0]] += 1
        if number == 1:
            people[alone].sees("The next round begins in")
            with_database(site.pass_time, 61)

    for someone in people.values():
        someone.press("Back to the tournament")
    for someone in people.values():
        expect(someone.page.locator("#tournament")).to_have_attribute("data-status", "finished")
        shown = standings_on(someone.page)
        assert dict(shown) == {name: str(total) for name, total in points.items()}
        assert [total for _, total in shown] == sorted((t for _, t in shown), reverse=True)
        expect(someone.page.get_by_role("row", name="Dan").first).to_contain_text("Absent")
