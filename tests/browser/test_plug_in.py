"""Installed plug-ins: the example on its own board, and others on the plain one."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.person import PHONE
from tests.support.serve import ROOT

pytestmark = pytest.mark.slow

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
MANUAL = (ROOT / "docs/plug-in-boards.md").read_text()
# As the guide of the first release had it: one module, with a stranger's folder beside it.
BARE = {
    "bare.py": "import liars_card\nclass Game(liars_card.LiarsCard): name = 'bare'; title = 'Bare'",
    "static/bare/board.js": "",
}
CARELESS = {
    "careless/rules.py": "import bare\nclass Game(bare.Game): name = 'careless'; title = 'Oops'",
    "careless/models.py": "raise RuntimeError('This is no Django app')",
    "careless/static/css/site.css": "body { display: none }",
    "careless/templates/pages/rules/careless.html": "{% no_such_tag %}",
}
FAILS_AT_ONCE = {
    "import": "import './missing.js'",
    "create": "export const createBoard = () => {}",
    "draw": "export const createBoard = () => ({draw({view}) { view.players[2].card }})",
}
FAILS_WHEN_PRESSED = """export const ownActions = ['bid'];
export const tell = (event) => event.no.such.field;
export const createBoard = ({surface, plates}) => ({draw() {
  surface.replaceChildren(...plates, 'Press me');
  surface.onclick = () => surface.nothing();
}})"""
DRAW_WITH = """async (address) => {
  const page = document.querySelector('script[type=module]').src;
  const {importPlugIn} = await import(new URL('../games/plug_in/board.js', page));
  const plates = [0, 1].map(() => document.createElement('div'));
  const board = (await importPlugIn(address)).createBoard({plates, title: '', replay: true});
  board.draw({names: ['A', 'B'], ply: 0, turn: 0, view: {round: 5}, prompt: [], entries: []});
  return board.element.textContent;
}"""


@pytest.fixture
def serve(launch, tmp_path):
    target = tmp_path / "plug-ins"
    offline = ["--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", target]
    subprocess.run([*pip, ROOT / "examples/liars_card"], check=True)
    for name, content in (BARE | CARELESS).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(content)
    games = "liars_card.LiarsCard, bare.Game, careless.rules.Game"
    return launch(BATTLECARDS_GAMES=games, PYTHONPATH=target).wait_until_up()


def test_plug_ins_are_played_and_replayed_on_their_own_board_or_the_plain_one(person):
    ann = person(PHONE)
    read_the_rules(ann)
    play_on_the_examples_board(ann, watcher=person())
    try_other_boards(ann)
    replay_on_the_examples_board(ann)
    play_on_the_plain_board(ann)


def read_the_rules(ann):
    page = ann.page
    page.goto("/")
    tile = page.locator("[data-game=liars_card] img")
    expect(tile).to_have_js_property("naturalHeight", 120)
    page.get_by_role("radio", name="Liar’s Card").check()
    ann.follow("Rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("Liar’s Card")
    ann.sees("Both cards are shown.")
    style = "name => getComputedStyle(document.body).getPropertyValue(name)"
    promised = re.findall(r"`(--[\w-]+)`", re.search(r"\| CSS \|.*", MANUAL)[0])
    assert {bool(page.evaluate(style, name)) for name in promised} == {True}
    ann.follow("Play")


def play_on_the_examples_board(ann, watcher):
    page = ann.page
    ann.press("Easy bot")
    expect(page.locator(".liars-totals :enabled")).to_have_text(["6", "7", "8"])
    expect(page.locator(".liars-card")).to_have_text(["", re.compile(r"^\d$")])
    expect(page.locator(".liars-card").first).to_have_css("background-image", re.compile("mask"))
    expect(page.locator(".arena-controls button")).to_have_count(0)
    assert grave_faults(page) == []
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".log li").last).to_have_text(re.compile(r" bids 7\.$"))

    watcher.page.goto(page.url)
    watcher.press("Watch")
    expect(watcher.page.locator(".liars-card")).to_have_text(["", ""])
    expect(watcher.page.locator(".liars-totals :disabled")).to_have_count(12)
    watcher.page.close()


def try_other_boards(ann):
    """The manual's small one, and then broken ones, in the match that is under way."""
    page = ann.page

    def answer(path, body, kind="javascript"):
        page.route(
            f"**/{path}", lambda route: route.fulfill(body=body, content_type=f"text/{kind}")
        )

    ann.excuse("404|missing.css|dynamically imported|Cannot read prop|not a function|must return")
    answer("liars_card/board.css", "@import 'missing.css';", "css")
    answer("liars_card/board.js", re.search(r"```js\n(.*?)```", MANUAL, re.DOTALL)[1])
    page.reload()
    ann.sees(re.compile(r"Your card: \d"))
    expect(page.locator(".plate:visible")).to_have_count(2)

    for name, script in FAILS_AT_ONCE.items():
        answer(f"{name}/board.js", script)
        drawn = page.evaluate(DRAW_WITH, f"/static/{name}/board.js")
        assert "Round5This game’s own board has failed" in drawn, name

    answer("liars_card/board.js", FAILS_WHEN_PRESSED)
    page.reload()
    page.get_by_text("Press me").click()
    ann.sees("This game’s own board has failed")
    expect(cards(page)).to_have_text([re.compile(r"^\d$"), "–"])
    expect(page.locator(".plain-player .plate:visible")).to_have_count(2)
    play_to_the_end(ann)
    page.unroute_all()


def play_to_the_end(ann):
    board = ann.page.locator(".arena")
    moves = ann.page.get_by_role("group", name="Your moves").get_by_role("button")
    expect(moves.first).to_be_visible()
    while not ann.result.is_visible():
        ply = board.get_attribute("data-ply")
        moves.last.click()  # which calls a lie whenever there is a bid
        expect(board).not_to_have_attribute("data-ply", ply)
        expect(moves.or_(ann.result).first).to_be_visible()
    ann.sees(re.compile("last one alive", re.IGNORECASE))


def replay_on_the_examples_board(ann):
    page = ann.page
    ann.follow("Replay")
    expect(page.locator(".liars-card")).to_have_text([re.compile(r"^\d$")] * 2)
    ann.press("Next move")
    expect(page.locator(".liars-bid")).to_have_text("At least 7")
    ann.press("Last move")
    expect(page.get_by_role("img", name="Lives: 0")).to_have_count(1)
    expect(page.locator(".arena-story")).to_contain_text(re.compile(r"calls a lie: \d \+ \d"))


def cards(page):
    return page.locator(".plain-player dt:text-is('Card') + dd")


def play_on_the_plain_board(ann):
    page = ann.page
    page.goto("/")
    page.get_by_role("radio", name="Bare").check()
    ann.press("Easy bot")
    moves = page.get_by_role("group", name="Your moves").get_by_role("button")
    expect(moves).to_have_text(["Bid 6", "Bid 7", "Bid 8"])
    expect(cards(page)).to_have_text([re.compile(r"^\d$"), "–"])
    expect(page.get_by_text("has failed")).to_have_count(0)
    assert grave_faults(page) == []
    moves.last.click()
    expect(page.locator(".log li").last).to_have_text("You: Bid 8.")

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
