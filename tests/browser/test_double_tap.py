"""A control that comes under the finger between two taps does not take the second."""

from playwright.sync_api import expect

from games.heroes.game import Heroes
from tests.browser.person import PHONE, play
from tests.browser.test_board import TINKER, answer, sit_down
from tests.browser.wire import Wire

# However slow the machine, events are as far apart as the test says.
STOPPED_CLOCK = """
window.eventTime = 0;
Object.defineProperty(Event.prototype, 'timeStamp', {get: () => eventTime});"""
# A stand-in for any control that comes late, such as the result's buttons or a dialog's.
COVER = """([x, y]) => {
  const button = document.createElement('button');
  button.textContent = 'Late';
  button.style = `position: fixed; z-index: 99; left: ${x - 20}px; top: ${y - 10}px`;
  button.onclick = () => button.remove();
  document.body.append(button);
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(someone, point, after_ms):
    someone.page.evaluate("ms => eventTime += ms", after_ms)
    someone.page.touchscreen.tap(*point)


def test_a_double_tap_makes_one_move_and_quick_play_loses_none(visitor, site, monkeypatch):
    monkeypatch.setattr(Heroes, "roster", (*Heroes.roster, TINKER))
    ada = visitor(PHONE)
    ada.page.add_init_script(STOPPED_CLOCK)
    wire = Wire(ada.page)
    rival = sit_down(ada, site, "heroes", "tinker")
    pass_place = ada.button("Pass").bounding_box()

    # Pass stays where it is, so even a slow second tap on Use misses it.
    tap(ada, middle(ada.skill("build")), 1000)
    use = middle(ada.button("Use"))
    assert ada.button("Pass").bounding_box() == pass_place
    play(lambda: tap(ada, use, 100), ada)
    tap(ada, use, 200)
    tap(ada, use, 1000)
    play(lambda: tap(ada, middle(ada.button("Pass")), 100), ada)

    # The rival answers between two taps on Pass.
    answer(rival, ada, "end_turn")
    tap(ada, middle(ada.button("Pass")), 200)

    # The same card twice in a row is meant: as a skill's target, and then as the attacker.
    tap(ada, middle(ada.skill("rivet")), 100)
    play(lambda: tap(ada, middle(ada.slot("near", 0)), 100), ada)
    tap(ada, middle(ada.slot("near", 0)), 100)
    attack = middle(ada.button("Attack"))
    play(lambda: tap(ada, attack, 100), ada)
    moves = [move["type"] for move in wire.sent("game_event")]
    assert moves == ["use_skill", "end_turn", "use_skill", "attack"]

    rival.call("give_up")
    expect(ada.result).to_be_visible()
    late = ada.button("Late")
    ada.page.evaluate(COVER, attack)
    tap(ada, attack, 200)
    expect(late).to_be_visible()
    tap(ada, attack, 400)
    expect(late).to_have_count(0)

    # A mouse's double click is what the system counts as one.
    story = middle(ada.story)
    for clicks, left in ((2, 1), (1, 0)):
        ada.page.evaluate("eventTime += 1000")
        ada.page.mouse.click(*story)
        ada.page.evaluate(COVER, story)
        ada.page.mouse.down(click_count=clicks)
        ada.page.mouse.up(click_count=clicks)
        expect(late).to_have_count(left)
        late.evaluate_all("all => all.forEach(button => button.remove())")


def test_jinhua_takes_a_double_tap_once_and_the_arrow_keys_at_once(visitor, site):
    ada = visitor(PHONE)
    ada.page.add_init_script(STOPPED_CLOCK)
    wire = Wire(ada.page)
    other_tab, rival = site.connect(ada.register("Ada")), site.player()
    code = other_tab.call("create_room", game="jinhua", options={"turn_seconds": 600})["code"]
    rival.call("join_room", code=code)
    other_tab.call("ready")
    rival.call("ready")
    rival.event("game_start")
    ada.page.goto(f"/r/{code}")
    table, follow = ada.page.locator(".arena"), ada.page.locator('[data-move="follow"]')
    expect(follow).to_be_enabled()
    ada.page.keyboard.press("ArrowDown")
    expect(follow).to_be_focused()
    ada.page.keyboard.press("ArrowLeft")
    expect(ada.page.locator('[data-move="look"]')).to_be_focused()

    tap(ada, middle(follow), 1000)
    expect(table).to_have_attribute("data-ply", "1")  # the wire runs only while the page is asked
    rival.reach(1)
    expect(table).to_have_attribute("data-ply", str(rival.move({"type": "follow"})))
    expect(follow).to_be_enabled()
    tap(ada, middle(follow), 200)
    tap(ada, middle(ada.page.locator('[data-move="look"]')), 50)
    expect(table).to_have_attribute("data-ply", "3")
    assert [move["type"] for move in wire.sent("game_event")] == ["follow", "checkcard"]
