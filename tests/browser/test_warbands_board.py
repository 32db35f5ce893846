"""Each deck here holds one card, so no test depends on the shuffle."""

import re
from contextlib import closing

import msgspec
import pytest
from playwright.sync_api import expect

from decks import sets
from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.layout import END_MOTION, SMALL_PHONES
from tests.browser.person import LAPTOP, PHONE, SHORT_LAPTOP
from tests.games.warbands.printing import card_set
from tests.support.relay import Relay

CARDS = (
    "Wolf | creature | 1 | 3 | 2 | Druid | Beast | Haste.",
    "Spark | spell | 1 | | | Shaman | | Deal 1 damage to the enemy hero.",
    "Wall | token | 0 | 1 | 4 | | | Guard.",
    "Muster | skill | 0 | | | | | Summon six Walls.",
    "Long Study | skill | 0 | | | | | Draw 6 cards.",
    "Thorn Whip | skill | 0 | | | | | Deal 1 damage to a character.",
)
WIDE_PHONE, SIDEWAYS = {"width": 480, "height": 640}, {"width": 667, "height": 331}
EVERY_SIZE = (*SMALL_PHONES, WIDE_PHONE, SIDEWAYS, SHORT_LAPTOP, PHONE, LAPTOP)
MISFITS = """() => {
  const page = document.documentElement;
  const boxes = query => [...document.querySelectorAll(query)]
    .filter(part => part.offsetParent).map(part => [part, part.getBoundingClientRect()]);
  const misfits = boxes('.wb-piece, .wb-count, .plate > *, .arena .button, .arena-guide')
    .filter(([part, box]) => box.top < 0 || box.left < 0 || box.right > innerWidth
      || box.bottom > innerHeight || part.matches('.button') && part.scrollWidth > box.width);
  const rows = boxes('.wb-side, .wb-field, .wb-hand, .wb-words, .arena-controls, .arena-dock');
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  misfits.push(...rows.filter(([part, a]) => rows.some(([it, b]) => it !== part && overlap(a, b))));
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) misfits.push([page]);
  return misfits.map(([part]) => part.className || part.tagName);
}"""
STOP_TIMERS = "() => { window.setTimeout = () => 0; }"


class Table:
    """The board as somebody sees it."""

    def __init__(self, someone):
        self.page = someone.page
        self.board = self.page.locator(".warbands-board")
        self.hand = self.board.locator(".wb-hand.wb-near .wb-piece")
        self.mine = self.board.locator(".wb-field.wb-near .wb-piece")
        self.theirs = self.board.locator(".wb-field.wb-far .wb-piece")
        self.enemy = self.board.locator(".wb-far .wb-leader")
        self.lit = self.board.locator(".wb-target")
        self.guide = self.board.locator(".arena-guide")
        self.caption = self.board.locator(".wb-caption")
        self.moves = self.board.locator(".log li")

    def skill(self, name):
        return self.board.locator(".wb-near .wb-skill", has_text=name)

    def reaches(self, ply):
        expect(self.board).to_have_attribute("data-ply", str(ply))
        expect(self.page.locator(".wb-playing-out")).to_have_count(0)

    def assert_fits(self, sizes=(PHONE, LAPTOP)):
        self.page.evaluate(END_MOTION)
        for size in sizes:
            self.page.set_viewport_size(size)
            assert self.page.evaluate(MISFITS) == [], size
            assert self.mine.first.bounding_box()["width"] >= 40, size


@pytest.fixture
def relay(site):
    with closing(Relay(site.url)) as running:
        yield running


@pytest.fixture
def deal(site):
    """Starts a match. Gives its room, a second socket of `someone`, who begins, and the rival's."""
    content = card_set(*CARDS, life=6, deck_size=20, copies=20)
    content = msgspec.structs.replace(content, translations={"es": {"Wolf": "Lobo"}})
    with_database(lambda: sets.publish("small", "Small", content))

    def start(someone):
        me, rival = site.connect(someone.register("Ada")), site.player("Rival")
        options = {"set": "small", "turn_seconds": 600}
        code = me.call("create_room", game="warbands", options=options, hero="Druid")["code"]
        rival.call("join_room", code=code, hero="Shaman")
        me.reach(0)
        return code, me, rival

    return start


def act(player, ply, **wanted):
    """Makes the first prompted move with these fields, and gives the new ply."""
    prompt = player.reach(ply)["prompt"]
    return player.move(next(move for move in prompt if wanted.items() <= move.items()))


def keep_hands(me, rival):
    return act(rival, act(me, 0, cards=[]), cards=[])


def test_a_whole_match_by_tap_with_a_reload_and_then_its_replay(visitor, deal):
    ada = visitor(PHONE)
    code, me, rival = deal(ada)
    table = Table(ada)
    ada.excuse("net::ERR_FAILED")
    ada.page.route("**/api/v1/sets/small/*", lambda route: route.abort())
    ada.page.goto(f"/r/{code}")
    expect(table.guide).to_have_text("The cards did not load. Trying again…")
    ada.page.unroute("**/api/v1/sets/small/*")
    table.hand.first.tap()
    ada.button("Replace 1").tap()
    table.reaches(1)
    expect(table.guide).to_have_text("Rival is choosing cards to replace.")
    table.reaches(act(rival, 1, cards=[]))
    expect(table.moves.last).to_contain_text("You replaced 1 card.")

    # Two taps on a card pick it up and put it back.
    first = {"position": {"x": 10, "y": 30}}
    table.hand.first.tap(**first)
    expect(table.caption).to_have_text("Wolf: Haste.")
    table.hand.first.tap(**first)
    expect(ada.button("Play card")).to_be_hidden()
    table.hand.first.tap(**first)
    ada.button("Play card").tap()
    table.reaches(3)
    table.hand.first.tap(**first)
    expect(table.guide).to_have_text("It costs 1 energy, and you have 0.")

    table.mine.first.tap()
    expect(table.enemy.locator(".wb-outcome")).to_have_text("→ 3")
    table.enemy.tap()
    expect(table.caption).to_have_text("Shaman: life 6 → 3.")
    assert me.call("look")["match"]["ply"] == 3
    table.enemy.tap()
    table.reaches(4)
    ada.button("End turn").tap()
    table.reaches(5)
    ply = act(rival, act(rival, 5, type="play_card"), type="end_turn")

    ada.page.reload()
    table.reaches(ply)
    expect(table.moves).to_have_count(ply)
    ada.button("Latest spell: Spark").tap()
    expect(ada.page.get_by_role("dialog", name="Spark")).to_contain_text("Deal 1 damage")
    ada.page.keyboard.press("Escape")
    table.mine.first.tap()
    table.enemy.tap()
    ada.button("Attack").tap()
    ada.sees("You brought the other hero to 0 life.")
    table.reaches(ply + 1)
    table.assert_fits()

    ada.page.set_viewport_size(PHONE)
    ada.page.goto(f"/m/{me.match['match']}")
    table.reaches(0)
    expect(table.board.locator(".wb-hand.wb-far .wb-piece")).to_have_count(5)
    ada.button("Last move").tap()
    table.reaches(ply + 1)
    expect(table.enemy).to_have_accessible_name("Shaman, 0 of 6 life")
    expect(table.moves.last).to_contain_text("Ada’s Wolf attacked Rival’s hero.")
    table.assert_fits()
    table.board.locator(".wb-far").get_by_role("button", name="Cards in the deck").click()
    listed = ada.page.get_by_role("dialog", name="The whole deck").locator(".wb-card")
    whole = rival.call("final_view")["view"]["players"][1]["deck_list"]
    expect(listed).to_have_count(sum(whole.values()))


def test_dragging_and_the_keyboard_play_and_a_spectator_follows_in_order(visitor, deal):
    ada, onlooker = visitor(reduced_motion="no-preference"), visitor(PHONE, locale="es")
    code, me, rival = deal(ada)
    ply = act(me, keep_hands(me, rival), type="end_turn")
    ply = act(rival, act(rival, ply, skill="Muster"), type="end_turn")
    table, seen = Table(ada), Table(onlooker)
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.page.goto(f"/r/{code}")
    onlooker.page.goto(f"/r/{code}?watch")
    table.reaches(ply)
    seen.reaches(ply)
    assert [url for url in asked if url.endswith(("elemental/board.js", "jinhua/board.js"))] == []

    ada.drag(table.hand.first, table.board.locator(".wb-field.wb-near"))
    ada.page.mouse.up()
    table.reaches(ply + 1)
    ada.page.evaluate(END_MOTION)
    ada.drag(table.mine.first, table.enemy)
    expect(table.lit).to_have_count(6)
    expect(table.guide).to_have_text("Drop it on a lit place.")
    ada.page.mouse.up()
    expect(table.guide).to_have_text("A creature with Guard must be attacked first.")

    keys = ada.page.keyboard
    keys.press("Escape")
    expect(table.mine.first).to_be_focused()
    keys.press("Enter")
    keys.press("ArrowRight")
    expect(table.theirs.nth(1)).to_be_focused()
    expect(table.caption).to_contain_text("Wall: life 4 → 1.")
    table.caption.evaluate("""caption => {
      window.told = [];
      const note = () => told.push(caption.textContent);
      new MutationObserver(note).observe(caption, {childList: true});
    }""")
    keys.press("Enter")
    table.reaches(ply + 2)
    attack, damage = filter(None, ada.page.evaluate("told"))
    assert attack == "Your Wolf attacked Wall."
    assert "3 damage to Wall." in damage

    seen.reaches(ply + 2)
    expect(seen.hand).to_have_count(0)
    expect(seen.moves.first).to_contain_text("Lobo")
    seen.mine.first.tap()
    expect(onlooker.page.get_by_role("dialog", name="Lobo")).to_be_visible()


def test_nothing_runs_ahead_of_what_is_being_played_out(visitor, deal):
    """The page's timers stand still, so the board stays behind until it is told to skip."""
    ada = visitor()
    code, me, rival = deal(ada)
    ply = act(me, keep_hands(me, rival), type="end_turn")
    table, skip = Table(ada), ada.page.get_by_text("Skip ahead")
    ada.page.goto(f"/r/{code}")
    table.reaches(ply)
    ada.page.evaluate(STOP_TIMERS)
    for kind in ("play_card", "play_card", "end_turn"):
        ply = act(rival, ply, type=kind)
    expect(table.guide).to_have_text("Your turn has begun.")
    expect(table.board.locator(".wb-turn")).to_have_text("Turn 2")
    expect(table.board.locator(".usable")).to_have_count(0)
    expect(ada.button("End turn")).to_be_disabled()
    skip.click()
    expect(ada.button("End turn")).to_be_enabled()
    expect(skip).to_be_hidden()

    table.hand.last.click(button="right")
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    ply = act(me, ply, type="end_turn")
    ply = act(rival, act(rival, ply, type="play_card"), type="play_card")
    ply = act(rival, ply, skill="Thorn Whip", target=0)
    ply = act(me, act(rival, ply, type="end_turn"), skill="Thorn Whip", target=0)
    rival.event("game_over")
    rival.call("say", text="Well played")
    expect(ada.chat).to_contain_text(["Well played"])
    expect(table.board).to_have_attribute("data-ply", str(ply))
    expect(ada.result).to_have_count(0)
    skip.dispatch_event("click")
    expect(ada.result).to_contain_text("Rival brought their opponent’s hero to 0 life.")
    expect(ada.page.get_by_role("dialog")).to_have_count(0)


def test_a_level_points_at_each_press_once_the_last_move_has_been_played_out(visitor, site):
    ada = visitor(PHONE)
    me = site.connect(ada.register("Ada"))
    me.call("start_level", game="warbands_tutorial", level=1)
    table, hint, pointer = Table(ada), ada.page.locator("#wb-hint"), ada.page.locator(".hinted")

    def follow(name):
        expect(pointer).to_have_accessible_name(re.compile(f"^{name}"))
        pointer.tap()

    ada.page.goto(f"/r/{me.call('look')['room']['code']}")
    expect(hint).to_contain_text("Young Fox")
    table.hand.last.tap()
    expect(table.guide).to_have_text("It costs 2 energy, and you have 1.")
    for words in (hint, table.guide):
        expect(words).to_be_in_viewport(ratio=1)
    expect(hint).to_have_css("clip-path", "none")
    ada.page.evaluate(STOP_TIMERS)
    follow("Young Fox")
    follow("Play card")
    expect(table.caption).to_have_text("You played Young Fox.")
    expect(hint).to_be_empty()
    expect(pointer).to_have_count(0)
    table.caption.tap()
    follow("End turn")
    skip = ada.button("Skip ahead")
    expect(skip).to_be_visible()
    expect(hint).to_be_empty()
    skip.tap()
    follow("Young Fox")
    follow("Pyromancer")
    expect(pointer).to_have_text("Attack")
    expect(hint).to_be_in_viewport(ratio=1)
    table.assert_fits(EVERY_SIZE)


def test_the_fullest_board_fits_every_screen_in_the_longer_language(visitor, deal):
    ada = visitor(locale="es")
    code, me, rival = deal(ada)
    ply = keep_hands(me, rival)
    for player in (me, rival):
        for skill in ("Muster", "Long Study"):
            ply = act(player, ply, skill=skill)
        if player is rival:
            ply = act(rival, ply, type="play_card")
        ply = act(player, ply, type="end_turn")
    table = Table(ada)
    ada.page.goto(f"/r/{code}")
    table.reaches(ply)
    for row, count in ((table.hand, 10), (table.mine, 6), (table.theirs, 6)):
        expect(row).to_have_count(count)
    table.hand.last.click()
    expect(table.guide).to_have_text("Tu campo está lleno.")
    table.assert_fits(EVERY_SIZE)
    assert grave_faults(ada.page) == []
    table.board.locator(".wb-near button.wb-count").click()
    expect(ada.page.get_by_role("dialog", name="Cementerio").locator(".wb-card")).to_have_count(1)


def test_a_first_visit_in_spanish_reaches_the_board_in_under_400_kb(relay, visitor):
    """With the core set, and by way of the home page."""
    ada = visitor(PHONE, locale="es-MX", service_workers="allow", saves_data=False)
    ada.page.goto(relay.url)
    ada.page.get_by_role("radio", name="Warbands").check()
    ada.press("Bot fácil")
    expect(Table(ada).hand.first).to_be_visible()
    ada.page.wait_for_load_state("networkidle")
    assert 100_000 < relay.downloaded < 400_000
