"""The example game, installed as docs/adding-a-game.md says, on the plain board."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.person import PHONE
from tests.support.serve import ROOT

MARKUP = "<img src=x onerror=alert(1)>"
DRAW_ANYTHING = """async ([view, action, name]) => {
  const page = document.querySelector('script[type=module]').src;
  const {loadBoard} = await import(new URL('../games/loading.js', page));
  const plates = [0, 1].map(() => document.createElement('div'));
  const board = (await loadBoard(name)).createBoard({title: name, seat: 0, plates, send() {}});
  const entries = [{ply: 1, events: [action]}];
  board.draw({names: ['Ann', name], ply: 1, turn: 0, view, prompt: [action], entries});
  const texts = query => [...board.element.querySelectorAll(query)].map(each => each.textContent);
  return Object.fromEntries(
    ['img', 'h1', 'dt', 'td', 'dd li', 'button', '.arena-story'].map(query => [query, texts(query)])
  );
}"""


@pytest.fixture
def serve(launch, tmp_path):
    target = tmp_path / "plug-ins"
    offline = ["--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", target]
    subprocess.run([*pip, ROOT / "examples/liars_card"], check=True)
    return launch(BATTLECARDS_GAMES="liars_card.LiarsCard", PYTHONPATH=target).wait_until_up()


def cards(page):
    return page.locator(".plain-player dt:text-is('Card') + dd")


def test_an_installed_game_is_played_against_the_random_bot_and_replayed(person):
    ann = person(PHONE)
    page, board = ann.page, ann.page.locator(".arena")
    page.goto("/")
    page.get_by_role("radio", name="Liar’s Card").check()
    ann.press("Easy bot")
    moves = page.get_by_role("group", name="Your moves").get_by_role("button")
    expect(moves).to_have_text(["Bid 6", "Bid 7", "Bid 8"])
    expect(cards(page)).to_have_text([re.compile(r"^\d$"), "–"])
    assert grave_faults(page) == []
    while not ann.result.is_visible():
        ply = board.get_attribute("data-ply")
        moves.last.click()  # which calls a lie whenever there is a bid
        expect(board).not_to_have_attribute("data-ply", ply)
        expect(moves.or_(ann.result).first).to_be_visible()
    ann.sees(re.compile("last one alive", re.IGNORECASE))
    plies = board.get_attribute("data-ply")

    ann.follow("Replay")
    expect(cards(page)).to_have_text([re.compile(r"^\d$")] * 2)
    ann.press("Next move")
    expect(page.locator(".arena-story")).to_have_text(re.compile(r": Bid 8\.$"))
    ann.press("Last move")
    expect(board).to_have_attribute("data-ply", plies)
    expect(page.locator("dt:text-is('Lives') + dd:text-is('0')")).to_have_count(1)

    view = {MARKUP: [MARKUP, False], "grid": [[MARKUP, None], [0, ""]], "players": 2}
    action = {"type": "mark_it", "seat": 1, "at": [0, MARKUP]}
    assert page.evaluate(DRAW_ANYTHING, [view, action, MARKUP]) == {
        "img": [],
        "h1": [MARKUP],
        "dt": [MARKUP, "Grid", "Players"],
        "td": [MARKUP, "–", "0", ""],
        "dd li": [MARKUP, "No"],
        "button": [f"Mark it (seat {MARKUP}, at (0, {MARKUP}))"],
        ".arena-story": [f"{MARKUP[:12]}…: Mark it (at 0, {MARKUP})."],
    }
