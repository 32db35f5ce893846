"""What an open table says to those who wait at it."""

from playwright.sync_api import expect

from tests.browser.chromium import with_database
from tests.browser.person import PHONE
from tests.support.client import eventually
from tests.support.tables import deal, fold, room_of, seat

UNHURRIED = {"turn_seconds": 600}
COUNT_ANIMATIONS = """
  window.animated = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) {
    if (this.closest('.jh-table')) animated++;
    return animate.apply(this, args);
  };
"""


def test_a_wait_for_a_hand_elsewhere_is_explained_and_only_a_missed_hand_is_called_one(
    site, visitor
):
    cy = visitor(PHONE)
    own, (ana, ben) = site.connect(cy.register("Cy")), seat(site, 2, options=UNHURRIED)
    own.call("join_room", code=room_of(ana)["code"])
    deal([ana, ben, own])
    fold(own)
    dee, eve = seat(site, 2, options=UNHURRIED)
    dee.call("ready")
    own.call("leave_room")
    cy.page.goto(f"/r/{room_of(dee)['code']}")
    cy.press("I’m ready")
    cy.sees("Your last hand goes on at another table.")
    with_database(site.pass_time, 11)
    expect(cy.page.locator("#lobby .countdown")).to_be_empty()
    eve.call("ready")
    fold(dee)
    dee.call("ready")
    expect(cy.result).to_contain_text("Your last hand goes on at another table.")
    cy.press("I’m not ready")
    expect(cy.button("I’m not ready")).to_be_hidden()
    fold(ana)

    eve.call("ready")
    with_database(site.pass_time, 10)
    fold(dee)
    cy.sees("You missed a hand.")
    cy.page.reload()
    cy.sees("You missed a hand.")
    deal([dee, eve, own])
    cy.page.get_by_role("button", name="Fold").click()
    expect(cy.page.locator(".bench .note")).to_contain_text("You are out of this hand.")
    fold(dee)
    expect(cy.result).to_contain_text("won")
    assert "missed" not in cy.result.inner_text()

    # A hand that ends in a timeout was played too.
    deal([dee, eve, own])
    fold(eve)
    own.call("look")
    own.move({"type": "checkcard"})
    assert own.match["turn"] == own.match["seat"]
    with_database(site.pass_time, 601)
    cy.sees("Your time ran out. Get ready, or you lose your seat.")


def test_a_stranger_takes_over_from_a_host_who_has_gone_and_later_a_seat_that_was_left(
    site, visitor
):
    stranger, (host,) = visitor(PHONE), seat(site, 1, public=True, options=UNHURRIED)
    code = room_of(host)["code"]
    own = site.connect(stranger.register("Sam"))
    stranger.page.goto(f"/r/{code}")
    stranger.press("I’m ready")
    site.disconnect(host)
    stranger.sees(f"Waiting for {host.name} to come back.")
    with_database(site.pass_time, 61)
    stranger.press("Easy bot")
    eventually(lambda: room_of(own)["seats"][2])
    with_database(site.pass_time, 10)
    stranger.page.get_by_role("button", name="Fold").click()
    expect(stranger.result).to_contain_text("Easy bot won")

    ana, ben, cy = seat(site, 3, options=UNHURRIED)
    deal([ana, ben, cy])
    fold(cy)
    cy.call("leave_room")
    ana.reach(1)
    ana.move({"type": "follow"})
    stranger.page.emulate_media(reduced_motion="no-preference")
    stranger.page.add_init_script(COUNT_ANIMATIONS)
    stranger.page.goto(f"/r/{room_of(ana)['code']}")
    place = stranger.page.locator('.jh-seat[data-place="0"]')
    expect(place.locator(".name")).to_have_text("Sam")
    expect(place.get_by_text("Waits for the next hand")).to_be_visible()
    expect(place.locator(".jh-card")).to_have_count(0)
    stranger.sees("You are sitting this hand out.")
    # The fold comes from the server after the first draw, and nothing is played again for it.
    moves = stranger.page.locator(".arena .log li")
    expect(moves).to_have_text([f"{ana.name} followed for 50.", f"{cy.name} folded."])
    assert stranger.page.evaluate("animated") == 0
