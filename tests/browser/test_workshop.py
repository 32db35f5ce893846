"""The whole way: from a spreadsheet to a match with a friend, a change, and the old replay."""

import re

from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE
from tests.browser.test_playing_a_set import give_up
from tests.browser.test_warbands_board import Table
from tests.decks.spreadsheets.files import as_xlsx

SHEET = [
    ["Woodland, third draft"],
    ["Copies of a card", 30],
    ["Card", "Mana", "Attack", "Health", "Class", "Ability", "Rarity", "Type"],
    ["Fox", 1.0, 2, 1, "Neutral", "Battlecry: deal 1 damge to the enemy hero.", "Rare"],
    [],
    ["Forage", "two", "", "", "Ranger", "Draw a card.", "Common", "Skill"],
]


def foxes_cost(someone, cost):
    expect(Table(someone).hand.first).to_have_accessible_name(re.compile(f"^Fox, .*costs {cost}"))


def test_a_designer_mends_two_rows_plays_a_guest_and_changes_a_card(visitor):
    ada, guest = visitor(LAPTOP), visitor(PHONE)
    ada.register("Ada")
    ada.page.goto("/workshop/")
    file = {"name": "Woodland.xlsx", "mimeType": "application/zip", "buffer": as_xlsx(SHEET)}
    ada.page.locator("[type=file]").set_input_files(file)
    problems = ada.page.locator("#problems li")
    expect(problems).to_have_text(
        [re.compile("Row 4, Fox: Text"), re.compile("Row 6, Forage: Cost")]
    )
    editor = ada.page.url
    for left in (1, 0):
        problems.get_by_role("button", name="Change to").first.click()
        expect(problems).to_have_count(left)

    ada.press("Play a friend")
    link = ada.page.get_by_label("Send this link")
    expect(link).to_have_value(re.compile("/r/"))
    guest.become_guest(link.input_value())
    for someone in (ada, guest):
        someone.press("I’m ready")
    foxes_cost(guest, 1)
    give_up(guest)
    replay = guest.page.get_by_role("link", name="Replay").get_attribute("href")

    ada.page.goto(f"{editor}?card=Fox")
    ada.page.locator("#card-pane").get_by_label("Cost", exact=True).fill("3")
    ada.press("Play a friend")
    for someone in (ada, guest):
        someone.press("Rematch")
    foxes_cost(guest, 3)
    guest.page.goto(replay)
    foxes_cost(guest, 1)
