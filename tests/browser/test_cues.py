from playwright.sync_api import expect

from tests.browser.chromium import with_database
from tests.browser.person import PHONE

COUNT_TONES = """
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""


def test_a_player_who_looks_away_is_called_back_and_warned(visitor, site):
    ada, rival = visitor(PHONE), site.player()
    page, rope = ada.page, ada.page.locator("#rope")
    code = rival.call("create_room", options={"turn_seconds": 600})["code"]
    site.connect(ada.register("Ada")).call("join_room", code=code)
    page.add_init_script(COUNT_TONES)
    page.clock.install()
    page.goto(f"/r/{code}")
    ada.reaches(0)
    page.locator("#rated").click()  # A page that was never touched may make no sound.
    expect(page).to_have_title(f"Room {code[:3]} {code[3:]} · Battlecards")

    rival.reach(0)
    rival.move()
    expect(page).to_have_title("Your turn! · Battlecards")
    page.wait_for_function("() => tones > 0")
    expect(rope).to_be_hidden()
    ada.press("Mute")
    tones = page.evaluate("tones")
    page.clock.fast_forward(592_000)
    expect(rope).to_be_visible()
    expect(page.locator("#hurry")).to_contain_text("left.")

    warnings = {
        1: ("3 more timeouts halve your turns", "1 of 4 timeouts, then ½ time"),
        3: ("1 more timeout halves your turns", "3 of 4 timeouts, then ½ time"),
        5: ("1 more timeout loses the match", "5 of 6 timeouts, then a loss"),
    }
    for count in range(1, 6):
        while rival.match["prompt"]:
            rival.move(rival.match["prompt"][-1])  # which passes, or attacks when it must
        with_database(site.pass_time, 601)
        rival.reach(rival.match["ply"] + 1)
        if count in warnings:
            expect(page.locator("#toast")).to_contain_text(warnings[count][0])
            expect(page.locator(".side.near .timeouts")).to_have_text(warnings[count][1])
    expect(rope).to_be_hidden()

    rival.call("give_up")
    expect(ada.result).to_contain_text("You won!")
    assert page.locator(".confetti").count() == 0  # Ada asks for reduced motion.
    assert page.evaluate("tones") == tones
    page.reload()
    expect(ada.button("Mute")).to_have_attribute("aria-pressed", "true")
