"""The list of tournaments, a tournament's own page, and its view for a projector."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.chromium import wait_until, with_database
from tests.browser.person import OUTAGE, PHONE
from tests.browser.wire import Wire
from tests.decks.small_set import LINES, build, by_player
from tests.support.tournaments import Cup, lose

OVERFLOWS = """() => [...document.querySelectorAll('html, .sheet')]
  .some(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)"""


def test_a_visitor_makes_an_account_and_comes_back_to_create_one(visitor, site):
    me = visitor(PHONE, timezone_id="Asia/Tokyo")
    page = me.page
    page.goto("/tournaments/")
    me.press("New tournament")
    me.follow("Create an account")
    me.fill_account("Olga")
    form = page.get_by_role("dialog", name="New tournament")
    form.get_by_label("Name").fill("<i>Winter</i> cup")
    form.get_by_label("Knockout").check()
    form.get_by_label("At a set time").check()
    day = (datetime.now(UTC) + timedelta(days=3)).date()
    form.get_by_label("Asia/Tokyo").fill(f"{day}T19:30")
    form.get_by_text("Clock, series and rating").click()
    expect(form.get_by_label("No clock")).to_have_count(0)
    form.get_by_label("Slow, over days").check()
    form.get_by_label("Best of 3").check()
    me.excuse(OUTAGE)
    page.route("**/api/v1/tournaments/", lambda route: (route.fetch(), route.abort()), times=1)
    me.press("Create")
    me.sees("The server cannot be reached.")
    me.press("Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Winter</i> cup")
    expect(page.locator("#next-text")).to_contain_text(re.compile(r"7:30\sPM GMT\+9"))
    made = site.api("GET", f"tournaments/{page.url.split('/')[-1]}/").json()
    assert (made["format"], made["best_of"], made["public"]) == ("knockout", 3, False)
    assert (made["starts_at"], made["options"]["turn_days"]) == (f"{day}T10:30:00Z", 3)
    page.goto("/tournaments/")
    expect(page.get_by_role("region", name="Your tournaments")).to_contain_text("Winter")
    expect(page.get_by_role("link", name="Winter")).to_have_count(1)


def test_a_guest_enters_in_one_press_and_keeps_up_after_an_outage(visitor, site):
    cup = Cup(site.player("Olga"), game="heroes")
    me = visitor(PHONE)
    wire = Wire(me.page)
    me.page.goto(f"/t/{cup.id}).")
    me.page.locator("#next").get_by_label("Druid").check()
    me.press("Enter")
    me.sees("Your hero: Druid")
    me.press("Change hero")
    me.page.get_by_role("dialog").get_by_label("Shaman").check()
    me.press("Confirm")
    me.sees("Your hero: Shaman")

    field = me.page.locator("#chat-text")
    field.fill("Good luck")
    wire.is_down = True
    cup.enter(site.player())
    wire.come_back()
    me.sees("2 players")
    cup.enter(site.player())
    me.sees("3 players")
    expect(field).to_be_focused()
    field.press("Enter")
    expect(me.chat).to_have_text([f"{me.name} Good luck"])
    cup.enter(site.player())
    cup.start()
    expect(me.button("Go to your board")).to_be_in_viewport()
    expect(field).to_be_in_viewport()
    me.press("Leave the tournament")
    me.press("Leave")
    expect(me.button("Enter again")).to_be_visible()


def test_the_organiser_runs_it_and_a_late_answer_undoes_nothing(visitor, site):
    me = visitor()
    page = me.page
    cup = Cup(site.connect(me.register("Olga")), [site.player(), site.player(), site.player()])
    leaver, *_ = cup.players
    page.goto(f"/t/{cup.id}")
    me.press(f"Remove {leaver}")
    me.press("Remove")
    me.sees("2 players")
    me.press("Start")
    me.press("Start now")
    me.sees("Waiting for players")

    held = []
    page.route("**/?from_round=*", lambda route: held.append((route, route.fetch())))
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until(page, lambda: held)
    me.press("Pause")
    expect(me.button("Resume")).to_be_visible()
    assert len(held) == 1
    held[0][0].fulfill(response=held[0][1])
    wait_until(page, lambda: len(held) == 2)
    assert me.button("Resume").is_visible()
    held[1][0].fulfill(response=held[1][1])
    page.unroute_all(behavior="ignoreErrors")

    page.get_by_role("button", name="Change result:").click()
    page.get_by_label("A draw").check()
    me.excuse("status of 400")
    page.get_by_label("Reason").fill(" ")
    me.press("Save the result")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(re.compile("^This field"))
    expect(page.get_by_label("Reason")).to_be_focused()
    page.get_by_label("Reason").fill("<b>Agreed</b>")
    me.press("Save the result")
    me.sees("Corrected by the organiser: A draw. <b>Agreed</b>")
    expect(page.locator(".standings .points")).to_have_text(["½", "½"])


def test_decks_are_of_the_sets_version_and_a_match_outlasts_a_cancelling(visitor, site):
    me, olga = visitor(PHONE), site.player("Olga")
    ada = site.connect(me.register("Ada"))
    set_id = with_database(by_player, "Olga")
    deck = build(ada, set=set_id, hero="Druid")["id"]
    cup = Cup(olga, [olga], game="warbands", options={"set": set_id})
    with_database(lambda: by_player("Olga", LINES[1:], set_id=set_id))  # no wolves, so no Druid
    me.page.goto(f"/t/{cup.id}")
    picker = me.page.locator("#next").get_by_label("Your deck")
    expect(picker.locator("option")).to_have_text(["Pack · Druid", "Druid", "Shaman"])
    picker.select_option(deck)
    me.press("Enter")
    me.sees("Your hero: Druid")
    assert cup.read(ada)["you"]["deck"] == deck

    cup.leave(ada)
    cup.enter(bea := site.player("Bea"))
    cup.sit_down(*cup.start())
    me.sees("Playing")
    assert cup.do("cancel") == 200
    me.sees("The organiser cancelled this tournament.")
    replay = me.page.get_by_role("link", name="Replay")
    expect(replay).to_have_count(0)
    expect(me.page.get_by_role("link", name="Watch")).to_be_visible()
    lose(olga, bea)
    expect(replay).to_have_count(1)
    me.sees("No result")


def test_a_knockout_is_followed_to_its_winner_on_a_phone_and_a_projector(visitor, site):
    cup = Cup(site.player("Olga"), [site.player() for _ in range(3)], format="knockout")
    phone, wall = visitor(PHONE, locale="es"), visitor()
    wall.page.goto(f"/t/{cup.id}/projector")
    wall.sees(f"/t/{cup.id}")
    wall.sees("3 players")
    pairing = next(each for each in cup.start() if each["code"])
    winner, loser = cup.sit_down(pairing)
    phone.page.goto(f"/t/{cup.id}")
    links = phone.page.locator(".bracket a")
    expect(links).to_have_attribute("href", f"/r/{pairing['code']}?watch")
    lose(loser, winner)
    expect(links).to_have_attribute("href", f"/m/{winner.match['match']}")
    expect(phone.page.locator(".to-come")).to_contain_text(winner.name)
    expect(wall.page.get_by_role("timer")).to_contain_text("Next round in")
    assert not wall.page.evaluate(OVERFLOWS)
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert grave_faults(phone.page) == []

    with_database(cup.end_break, site)
    [final] = cup.round(2)
    cup.play(final)
    phone.sees(f"{final['players'][0]} ganó el torneo.")
    expect(wall.page.locator(".winners p")).to_have_text(final["players"][0])
