"""What a tournament's player meets outside its own pages."""

from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.browser.test_cues import COUNT_TONES
from tests.browser.test_shell import SET_HIDDEN
from tests.support.tournaments import Cup

LONG_TURNS = {"turn_seconds": 600}


def test_a_player_is_called_out_of_other_rooms_and_through_a_series(visitor, site):
    ada, bea, cy = visitor(PHONE), site.player("Bea"), site.player("Cy")
    own, call = site.connect(ada.register("Ada")), ada.page.locator("#call")
    cup = Cup(bea, [own, bea], format="knockout", best_of=3, options=LONG_TURNS)
    other = cy.call("create_room", options=LONG_TURNS, start="ready")["code"]
    ada.page.goto(f"/r/{other}")
    ada.press("I’m ready")
    cy.call("ready")
    ada.reaches(0)
    (pairing,) = cup.start()
    expect(call).to_contain_text("Final · Friday cup")
    expect(call).to_contain_text("You play Bea")
    expect(ada.page).to_have_title("(1) Your board is waiting! · Battlecards")
    assert_board_fits(ada)
    ada.press("Go to your board")
    ada.sees("You are playing another match.")

    cy.call("give_up")
    cy.call("leave_room")
    own.call("leave_room")
    lobby = cy.call("create_room", start="ready")["code"]
    own.call("join_room", code=lobby)
    ada.press("Go to your board")
    ada.sees("Somebody is waiting to play with you in your room.")
    ada.page.locator("#confirm-yes").click()
    ada.sees("You win if they are not ready within")
    expect(call).to_be_hidden()
    expect(ada.page.locator("#waiting")).to_be_hidden()
    expect(ada.page.locator("#sharing")).to_be_hidden()
    assert grave_faults(ada.page) == []
    ada.press("Leave")
    ada.sees("You forfeit it, unless you are back")
    ada.press("Stay")
    ada.follow("Final · Friday cup")
    expect(ada.page.locator("#next-text")).to_have_text("You are ready. Waiting for Bea.")
    ada.press("Go to your board")
    ada.sees("You win if they are not ready within")

    bea.call("join_room", code=pairing["code"])
    bea.call("ready")
    ada.reaches(0)
    bea.call("give_up")
    ada.sees("You lead the series 1–0.")
    ada.page.reload()
    ada.sees("or you forfeit against Bea.")
    expect(ada.page.locator("#waiting-count")).to_have_text("1")
    assert not any(seat["ready"] for seat in own.call("look")["room"]["seats"])
    assert_board_fits(ada)
    ada.press("I’m ready")
    bea.call("ready")
    expect(ada.result).to_be_hidden()
    bea.call("give_up")
    ada.sees("You won the tournament!")
    expect(ada.button("I’m ready")).to_have_count(0)

    ada.page.goto("/u/Ada")
    address = f"/t/{cup.id}"
    expect(ada.page.get_by_role("link", name="Friday cup")).to_have_attribute("href", address)
    expect(ada.page.locator(f'#matches a[href="{address}"]')).to_have_count(2)
    ada.page.goto(f"/history/?tournament={cup.id}")
    expect(ada.page.locator(".match-row strong")).to_have_text(["Ada against Bea"] * 2)
    ada.page.locator(".match-row").first.click()
    expect(ada.page.locator(f'#match-facts a[href="{address}"]')).to_have_count(1)


def test_a_hidden_tab_is_called_and_a_latecomer_is_told_what_they_missed(visitor, site):
    ada, bea = visitor(locale="es-MX"), site.player("Bea")
    own, call = site.connect(ada.register("Ada")), ada.page.locator("#call")
    cup = Cup(bea, [own, bea], format="knockout")
    assert own.call("status")["tournaments"] == 1
    ada.page.add_init_script(COUNT_TONES)
    ada.page.clock.install()
    ada.page.goto("/rules/elemental/")
    expect(call).to_be_attached()
    ada.page.locator("h1").first.click()  # A page that was never touched may make no sound.
    ada.page.evaluate(SET_HIDDEN, True)
    (pairing,) = cup.start()
    ada.page.clock.fast_forward(16_000)
    expect(ada.page).to_have_title("¡Tu mesa te espera! · Battlecards")
    ada.page.wait_for_function("() => tones > 0")
    ada.page.reload()
    expect(call).to_contain_text("Juegas contra Bea")
    assert grave_faults(ada.page) == []

    with_database(site.pass_time, 301)
    expect(call).to_be_hidden()
    expect(ada.page.locator("#waiting")).to_be_hidden()
    assert own.call("status")["tournaments"] == 0
    ada.page.goto(f"/r/{pairing['code']}")
    ada.sees("Te has perdido esta partida")

    cup = Cup(bea, [own, bea], format="knockout")
    cup.start()
    bea.api("DELETE", f"{cup.route}entrants/{cup.read(own)['you']['entrant']}/").raise_for_status()
    ada.page.goto(f"/t/{cup.id}")
    expect(ada.page.locator("#next-text")).to_have_text(
        "Te han expulsado de este torneo. Bea ganó el torneo."
    )


def test_a_slow_series_against_a_bot_names_its_tournament_and_leads_on(visitor, site):
    ada = visitor(PHONE)
    own = site.connect(ada.register("Ada"))
    cup = Cup(own, [own], format="knockout", best_of=3, options={"turn_days": 1})
    assert cup.do("bots", level="easy") < 300
    cup.start()
    ada.page.goto("/")
    ada.press("Go to your board")
    for sequel in ("Next match", "Back to the tournament"):
        expect(ada.page.get_by_role("link", name="Final · Friday cup")).to_be_visible()
        expect(ada.page.locator("#call")).to_be_hidden()
        ada.press("Give up")
        ada.press("Yes, give up")
        expect(ada.result.get_by_role("link", name=sequel)).to_be_visible()
        expect(ada.button("Challenge again")).to_have_count(0)
        ada.result.get_by_role("link", name=sequel).click()
    ada.sees("Easy bot won the tournament.")

    cup = Cup(own, [own, site.player()], options={"turn_days": 1})
    (pairing,) = cup.start()
    assert cup.do("cancel") == 200
    ada.page.goto(f"/t/{cup.id}")
    way_back = ada.page.get_by_role("link", name="Go to your match")
    expect(way_back).to_have_attribute("href", f"/play/{pairing['matches'][0]}")
