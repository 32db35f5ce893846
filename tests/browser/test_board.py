"""The ways of playing on the board that elemental, Heroes and the campaign share."""

import re

from playwright.sync_api import expect

from games.elemental.deck import deal
from games.heroes.effects import (
    Boost,
    Destroy,
    Entangle,
    RedrawHand,
    Summon,
    Ward,
)
from games.heroes.game import Heroes
from games.heroes.hero import Hero, Skill
from games.heroes.targets import ENEMY, NO_TARGET, OWN
from games.kit.playing import seeded_match
from tests.browser.layout import SMALL_PHONES, assert_board_fits
from tests.browser.person import LAPTOP, PHONE, first_usable, play
from tests.browser.wire import Wire

SIX_ON_TOP = bytes([15]) * 32  # seat 0 draws one of each element first
# Notes whatever the board puts in motion, however briefly.
WATCH_MOTION = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...args) {
  if (this.closest('.board')) moved.push(this.className);
  return animate.apply(this, args);
};"""
TELL = """async samples => {
  const { tell } = await import('/static/js/games/elemental/story.js');
  return samples.map(([event, seat]) => tell([event], {names: ['Ada', 'Bea'], seat}));
}"""


def skill(title, cost, target, *effects):
    text = f"What {title} does."
    return Skill(
        name=title.lower(), title=title, text=text, cost=cost, target=target, effects=effects
    )


TINKER = Hero(
    name="tinker",
    title="Tinker",
    text="Is known to no page.",
    skills=(
        skill("Build", 0, NO_TARGET, RedrawHand(), Summon()),
        skill("Rivet", 1, OWN, Boost(2), Ward()),
        skill("Snare", 1, ENEMY, Entangle()),
        skill("Scrap", 5, ENEMY, Destroy()),
    ),
)


def sit_down(someone, site, game="elemental", hero=None):
    """`someone` moves first, against a rival at a bare socket. Returns the rival."""
    rival, other_tab = site.player("Rival"), site.connect(someone.register("Ada"))
    choice = {"hero": hero} if hero else {}
    code = other_tab.call("create_room", game=game, options={"turn_seconds": 600}, **choice)["code"]
    rival.call("join_room", code=code)
    someone.page.goto(f"/r/{code}")
    someone.reaches(0)
    return rival


def answer(rival, someone, kind):
    """The rival makes the first move of that kind, if it is their turn."""
    prompt = rival.reach(someone.ply)["prompt"]
    if prompt:
        someone.reaches(rival.move(next(move for move in prompt if move["type"] == kind)))


def lit(someone):
    return someone.board.locator('[data-target="use_skill"]')


def test_a_hero_that_the_page_never_heard_of_plays_and_replays(visitor, site, monkeypatch):
    monkeypatch.setattr(Heroes, "roster", (*Heroes.roster, TINKER))
    ada = visitor(PHONE)
    rival = sit_down(ada, site, "heroes", "tinker")
    mine, theirs = ada.board.locator(".side.near"), ada.board.locator(".side.far")
    expect(mine.locator(".skill")).to_have_text(["0Build", "1Rivet", "1Snare", "5Scrap"])
    expect(ada.board.locator(".energy")).to_have_text(["1", "1"])
    theirs.locator(".skill").first.click()
    expect(ada.guide).to_contain_text("Reading Books: One of your cards fights a level higher")
    ada.skill("scrap").click()
    expect(ada.guide).to_have_text("Scrap: What Scrap does. It needs 5 energy, and you have 1.")

    ada.skill("build").click()
    expect(lit(ada)).to_have_count(0)
    play(lambda: ada.press("Use"), ada)
    expect(ada.story).to_contain_text("You used Build. You drew a new hand.")
    expect(ada.story).to_contain_text(f"{ada.cards()['near'][0].title()} came from the deck")
    ada.skill("rivet").click()
    expect(ada.guide).to_contain_text("You have already used a skill this turn.")
    play(lambda: ada.attack(0), ada)
    answer(rival, ada, "place_card")

    ada.skill("snare").click()
    expect(lit(ada)).to_have_count(1)
    ada.slot("near", 0).click()
    expect(ada.guide).to_contain_text("That is no target for this skill.")
    play(ada.slot("far", 0).click, ada)
    expect(ada.slot("far", 0).locator(".card.back.entangled")).to_be_visible()
    expect(ada.slot("far", 0)).to_have_accessible_name(re.compile("face-down card, entangled"))
    play(ada.place, ada)
    answer(rival, ada, "end_turn")

    ada.skill("rivet").click()
    expect(lit(ada)).to_have_count(2)
    play(ada.slot("near", 0).click, ada)
    expect(ada.slot("near", 0).locator(".warded.boosted .card-level")).to_have_text("1+2")
    expect(mine.locator(".energy")).to_have_text("1")
    assert_board_fits(ada)
    play(ada.place, ada)
    expect(ada.slot("near", 0).locator(".warded .card-level")).to_have_text("1")

    rival.call("give_up")
    ada.page.goto(f"/m/{rival.match['match']}/?ply=4")
    expect(ada.story).to_have_text("Ada used Snare on the enemy card in slot 1.")
    expect(ada.slot("far", 0).locator(".entangled")).to_be_visible()
    expect(mine.locator(".skill")).to_have_count(4)
    assert_board_fits(ada)


def test_every_event_of_heroes_is_told_in_words(visitor):
    samples = {}
    skills = {None, *(skill.name for hero in Heroes.roster for skill in hero.skills)}
    for number in range(200):  # until the rarest events have come up
        for position in seeded_match(Heroes(), number).positions[1:]:
            for viewer in (0, 1):
                for event in position.events_for(viewer):
                    kind = event["type"], event.get("skill"), event.get("seat") == viewer
                    samples[kind] = event, viewer
        types, used, _ = map(set, zip(*samples, strict=True))
        if number >= 11 and used == skills and "ward_broken" in types:
            break
    assert used == skills

    page = visitor().page
    page.goto("/rules/heroes/")
    expect(page.get_by_role("heading", level=3)).to_have_count(len(Heroes.roster))
    told = page.evaluate(TELL, list(samples.values()))
    # A broken ward is told as part of its fight.
    silent = {kind for (kind, _, _), words in zip(samples, told, strict=True) if not words}
    assert silent == {"turn_changed", "ward_broken"}
    assert not re.search(r"undefined|null|NaN|%\(", " ".join(told))


def follow_the_arrow(someone):
    for _ in range(2):
        someone.board.locator(".hinted").tap()


def test_a_newcomer_wins_level_1_by_its_hints_and_then_drags_with_forecasts(visitor):
    ada = visitor(PHONE, reduced_motion="no-preference")
    ada.page.add_init_script(WATCH_MOTION)
    wire = Wire(ada.page)
    ada.play_level(1)
    expect(ada.board.locator(".lesson")).to_contain_text("Have all six elements on your field")
    expect(ada.board.locator(".hint")).to_contain_text("Choose the light card in your hand")
    assert_board_fits(ada)
    assert_board_fits(ada, SMALL_PHONES)
    for _ in range(2):
        follow_the_arrow(ada)
    expect(ada.result).to_contain_text("You won!")
    assert_board_fits(ada)

    ada.press("Next level")
    expect(ada.board.locator(".turns-left")).to_have_text("4 turns left")
    expect(ada.board.locator(".turn-count")).to_be_hidden()
    assert ada.cards()["far"][:3] == ["fire", "water", "shadow"]
    ada.drag(ada.slot("near", 1), ada.slot("far", 0))
    expect(ada.board.locator(".far .slot-tag").filter(visible=True)).to_have_text(
        ["You win", "Tie", "Tie"]
    )
    expect(ada.guide).to_have_text("Your card destroys theirs, and fills your Fire essence.")
    ada.guide.hover()
    ada.page.mouse.up()
    expect(ada.board.locator(".chosen, .carried")).to_have_count(0)
    ada.slot("near", 0).tap()
    expect(ada.slot("far", 0)).to_have_accessible_name(re.compile("Your card loses"))

    ada.page.evaluate("moved.length = 0")
    ada.drag(ada.slot("near", 1), ada.slot("far", 0))
    ada.page.mouse.up()
    expect(ada.board.locator(".turns-left")).to_have_text("3 turns left")
    expect(ada.board.locator(".log")).to_contain_text("You attacked Fire with Water. The defender")
    assert {"slot-face", "card passing", "spark passing"} <= set(ada.page.evaluate("moved"))
    assert len(wire.sent("game_event")) == 3

    # The server's answer never comes, and still the card lies where it was dropped.
    expect(ada.board.locator(".hinted")).to_be_visible()  # the bot has moved
    wire.deaf_after = "game_event"
    card = ada.cards()["hand"][0]
    ada.drag(ada.slot("hand", 0), ada.slot("near", 5))
    ada.page.mouse.up()
    expect(ada.guide).to_have_text("Sending your move…")
    expect(ada.board.locator(".near .slot.sent .card")).to_have_attribute("data-element", card)


def go_to(someone, zone, index):
    """By arrow keys, from any card."""
    rows = ["far", "near", "hand"]
    keys = someone.page.keyboard
    row = someone.page.evaluate("document.activeElement.closest('.cards').classList[1]")
    steps = rows.index(zone) - rows.index(row)
    for _ in range(abs(steps)):
        keys.press("ArrowDown" if steps > 0 else "ArrowUp")
    for _ in range(7):
        if someone.slot(zone, index).evaluate("slot => slot === document.activeElement"):
            return
        keys.press("ArrowRight")
    raise AssertionError(f"The arrow keys never reach {zone} {index}")


def move_by_keys(someone):
    """Choosing a card takes the focus to its first target."""
    slots, keys = someone.slots(), someone.page.keyboard
    field = [slot["card"] for slot in slots["near"]]
    missing = [index for index, slot in enumerate(slots["hand"]) if slot["card"] not in field]
    if someone.must_attack():
        go_to(someone, "near", first_usable(slots["near"]))
    else:
        go_to(someone, "hand", missing[0])
    keys.press("Enter")
    keys.press("Enter")


def test_a_whole_match_by_keyboard_is_announced_and_keeps_still(visitor, site, monkeypatch):
    monkeypatch.setattr("games.elemental.game.deal", lambda seed, rules: deal(SIX_ON_TOP, rules))
    ada = visitor(LAPTOP)
    ada.page.add_init_script(WATCH_MOTION)
    rival = sit_down(ada, site)
    keys = ada.page.keyboard
    ada.page.locator("#chat-text").press("ArrowLeft")
    expect(ada.page.locator("#chat-text")).to_be_focused()
    ada.page.locator("#commitment").click()
    keys.press("ArrowDown")
    expect(ada.page.locator("dialog[open]:focus-within")).to_be_visible()
    ada.page.reload()
    ada.reaches(0)
    keys.press("ArrowRight")
    expect(ada.slot("hand", 0)).to_be_focused()
    go_to(ada, "hand", 1)
    keys.press("Space")
    expect(ada.slot("near", 0)).to_be_focused()
    expect(ada.slot("near", 0)).to_have_accessible_name("Place, Your slot 1: empty")
    keys.press("Escape")
    expect(ada.slot("hand", 1)).to_be_focused()

    announced = ada.board.locator("[aria-live], [role=status]")
    play(lambda: move_by_keys(ada), ada)
    expect(announced).to_contain_text(["Opponent’s turn", "You placed"])
    answer(rival, ada, "end_turn")
    expect(announced).to_contain_text(["Your turn", "Rival passed."])
    while ada.is_on_turn():
        play(lambda: move_by_keys(ada), ada)
        answer(rival, ada, "end_turn")
    expect(ada.result).to_contain_text("You won!")
    assert ada.page.evaluate("moved") == []
