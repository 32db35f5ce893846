"""What the board says of essences, the turn limit and skills, under each rule and on any screen."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from games.elemental.game import Elemental
from games.elemental.rules import VERSION_1
from games.heroes.game import Heroes
from tests.browser.layout import SMALL_PHONES, assert_board_fits
from tests.browser.person import LAPTOP, PHONE, play
from tests.browser.test_board import WATCH_MOTION, answer, sit_down
from tests.games.elemental.drawing import CLASSIC, SPOILS, table

# Draws a scene, and then the same one with an entry that has come late.
REDRAW = """async ({game, view, entries}) => {
  const { loadBoard } = await import('/static/js/games/loading.js');
  const plates = [0, 1].map(() => document.createElement('div'));
  const board = (await loadBoard(game)).createBoard({title: game, seat: 0, plates, send() {}});
  document.querySelector('#table').replaceChildren(board.element);
  const scene = {names: ['Ada', 'Bea'], ply: 2, turn: 0, view, prompt: []};
  board.draw({...scene, entries: entries.slice(1)});
  const story = board.element.querySelector('[data-part=story]');
  const told = story.firstChild;
  moved.length = 0;
  board.draw({...scene, entries});
  return {moves: board.moves.children.length, toldAgain: story.firstChild !== told, moved};
}"""


def start_at(monkeypatch, game, *lines, **more):
    drawn, start = table(*lines, **more).state, game.start
    fields = {name: getattr(drawn, name) for name in ("players", "rules", "turn_number")}
    monkeypatch.setattr(game, "start", lambda *args: replace(start(*args), **fields))


def essences(someone, zone):
    filled = someone.board.locator(f".side.{zone} .essences > .filled")
    return filled.evaluate_all("all => all.map(essence => essence.dataset.element)")


def test_spoils_and_the_lead_are_shown_to_players_spectators_and_replays(
    visitor, site, monkeypatch
):
    start_at(monkeypatch, Elemental, "water plant", "fire light", turn_number=179, rules=SPOILS)
    ada = visitor(PHONE, reduced_motion="no-preference")
    ada.page.add_init_script(WATCH_MOTION)
    rival = sit_down(ada, site)
    count = ada.board.locator(".turn-count")
    expect(count).to_have_text("Turn 179 of 200")
    ada.board.locator(".near .essences").click()
    expect(ada.guide).to_contain_text("destroy a card of its element with your attack")

    ada.slot("near", 0).tap()
    expect(ada.guide).to_contain_text("Destroy it to fill your essence of its element.")
    expect(ada.slot("far", 0)).to_have_accessible_name(re.compile("fills your Fire essence"))
    expect(ada.board.locator(".slot .essence")).to_have_attribute("data-element", "fire")
    play(ada.slot("far", 0).click, ada)
    told = "You attacked Fire with Water. The defender fell. You filled your Fire essence."
    expect(ada.board.locator(".log li")).to_have_text([told])
    expect(ada.board.locator(".scene .essence")).to_have_attribute("data-element", "fire")
    assert (essences(ada, "near"), essences(ada, "far")) == (["fire"], [])
    assert "essence filled passing" in ada.page.evaluate("moved")
    expect(count).to_have_text("Turn 180 of 200 You lead")
    answer(rival, ada, "place_card")
    ada.page.emulate_media(reduced_motion="reduce")
    assert_board_fits(ada, SMALL_PHONES)

    watcher = visitor()
    watcher.page.goto(ada.page.url)
    watcher.press("Watch")
    expect(watcher.board.locator(".turn-count")).to_have_text("Turn 181 of 200 Ada leads")
    play(lambda: ada.press("Pass"), ada)
    answer(rival, ada, "place_card")
    expect(count).to_have_text("Turn 183 of 200 You lead on visible cards")

    rival.call("give_up")
    ada.page.goto(f"/m/{rival.match['match']}/?ply=1")
    expect(count).to_have_text("Turn 180 of 200 Ada leads")
    expect(ada.story).to_contain_text("Ada filled their Fire essence.")


@pytest.mark.parametrize("rules", [CLASSIC, VERSION_1], ids=["classic", "version 1"])
def test_the_original_rule_promises_no_spoils(visitor, site, monkeypatch, rules):
    start_at(monkeypatch, Elemental, "water plant | essences plant", "fire", rules=rules)
    ada = visitor()
    rival = sit_down(ada, site)
    expect(ada.board.locator(".turn-count")).to_have_text("Turn 1 of 200")
    ada.board.locator(".near .essences").click()
    expect(ada.guide).to_have_text("Essences: Plant. To fill one, attack an empty field.")
    ada.slot("near", 0).click()
    expect(ada.guide).to_contain_text("Choose an enemy card to attack.")
    expect(ada.board.locator(".slot .essence")).to_have_count(0)
    play(ada.slot("far", 0).click, ada)
    expect(ada.story).to_have_text("You attacked Fire with Water. The defender fell.")
    answer(rival, ada, "end_turn")

    ada.slot("near", 1).click()
    expect(ada.guide).to_contain_text("your Plant essence is already filled.")
    play(lambda: ada.press("Attack"), ada)
    expect(ada.board.locator(".scene .essence")).to_have_count(0)
    assert essences(ada, "near") == ["plant"]


def test_a_useless_skill_says_why_and_entries_that_come_late_are_only_listed(visitor, site):
    ada = visitor(reduced_motion="no-preference")
    ada.page.add_init_script(WATCH_MOTION)
    rival = sit_down(ada, site, "heroes", "shaman")
    ada.skill("meditate").click()
    expect(ada.guide).to_contain_text("Your count of turns without an attack is already zero.")
    expect(ada.button("Use")).to_be_hidden()

    play(ada.place, ada)
    entries = [{"ply": 1, "events": rival.reach(1)["events"]}]
    answer(rival, ada, "place_card")
    entries.append({"ply": 2, "events": rival.match["events"]})
    for game in ("heroes", "plain"):
        scene = {"game": game, "view": rival.match["view"], "entries": entries}
        assert ada.page.evaluate(REDRAW, scene) == {"moves": 2, "toldAgain": False, "moved": []}


def test_heroes_fits_small_phones_in_the_longer_language(visitor, site, monkeypatch):
    cards = "fire plant water spirit shadow spirit"
    start_at(monkeypatch, Heroes, cards, cards, turn_number=181)
    ada = visitor(PHONE, locale="es")
    rival = sit_down(ada, site, "heroes", "scholar")
    for skill in ada.board.locator(".side.near .skill").all():
        skill.click()
        assert_board_fits(ada, SMALL_PHONES)
    ada.board.locator(".near .essences").click()
    assert_board_fits(ada, (*SMALL_PHONES, PHONE, LAPTOP))

    rival.call("give_up")
    expect(ada.result).to_be_visible()
    assert_board_fits(ada, SMALL_PHONES)
    ada.page.goto(f"/m/{rival.match['match']}/?ply=0")
    ada.reaches(0)
    assert_board_fits(ada, SMALL_PHONES)
