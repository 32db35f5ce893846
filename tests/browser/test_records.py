import csv
import json
import re
from random import Random

from django.core.management import call_command
from playwright.sync_api import expect

from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.support.client import play, start_match


def resigned_match(host, guest, loser, moves=0, **room):
    start_match(host, guest, **room)
    play([host, guest], Random(1), moves)
    loser.call("give_up")
    for player in (host, guest):
        player.event("game_over")
        player.call("leave_room")
    return host.match["match"]


def downloaded(someone, button):
    with someone.page.expect_download() as download:
        someone.press(button)
    return download.value.path()


def test_a_replay_shows_any_move_from_any_side_and_its_log_verifies(visitor, site, capsys):
    ada, bea, reader = site.player("Ada"), site.player("Bea"), visitor(PHONE)
    page = reader.page
    start_match(ada, bea)
    hands = [player.match["view"]["players"][i]["hand"] for i, player in enumerate((ada, bea))]
    for player in (ada, bea):
        player.reach(ada.match["ply"])
        player.move({"type": "place_card", "card_index": 0, "position": 0})
    link = f"/m/{ada.match['match']}"
    page.goto(link)
    reader.sees("Still being played")
    reader.sees(ada.match["commitment"])
    bea.call("give_up")

    busy = {"code": "rate_limited", "message": "Busy."}
    reader.excuse("status of 429")
    page.route("**/replay/", lambda route: route.fulfill(status=429, json=busy), times=1)
    page.reload()
    reader.reaches(0)
    dealt = page.locator(".small-hand .card").evaluate_all("all => all.map(c => c.dataset.element)")
    assert dealt == hands[1] + hands[0]

    reader.press("Next move")
    page.keyboard.press("ArrowRight")
    expect(reader.story).to_contain_text(f"Bea placed {hands[1][0].title()} face down")
    expect(reader.slot("far", 0).locator(".face-down")).to_have_attribute(
        "data-element", hands[1][0]
    )
    assert_board_fits(reader)

    reader.press("Bea’s view")
    expect(page).to_have_url(f"{site.url}{link}?ply=2&seat=1")
    page.reload()
    reader.reaches(2)
    assert [reader.cards()[zone][0] for zone in ("near", "far")] == [hands[1][0], "hidden"]
    expect(page.locator(".side.far .card.back")).to_have_count(4)

    reader.press("Moves")
    reader.press("1 Ada placed a card face down.")
    reader.reaches(1)
    page.get_by_role("slider").fill("2")
    reader.reaches(2)
    page.keyboard.press("Space")
    expect(page.locator(".turn")).to_have_text("Ada won")
    page.keyboard.press("Home")
    reader.reaches(0)
    reader.press("Play")
    reader.reaches(3)
    expect(reader.button("Play")).to_be_visible()

    reader.press("Details")
    call_command("verify_match", str(downloaded(reader, "Download the log")))
    assert ada.match["commitment"] in capsys.readouterr().out


def test_a_profile_leads_to_a_history_that_filters_and_downloads(visitor, site):
    me = visitor()
    page = me.page
    ada, zoe, cy = site.connect(me.register("Ada")), site.player("Zoë"), site.player("Cy")
    zoe.api("PUT", "me/avatar/", {"avatar": "owl"})
    rated = {"options": {"rated": True}}
    resigned_match(ada, zoe, loser=zoe, moves=2, **rated)
    lost = [resigned_match(ada, zoe, loser=ada, moves=2, **rated) for _ in range(2)]
    private = resigned_match(ada, cy, loser=ada)
    rating = zoe.api("GET", "me/").json()["ratings"][0]["rating"]

    page.goto("/u/zoë")
    expect(page.locator("#profile-name")).to_have_text("Zoë")
    expect(page.locator("#portrait img")).to_have_attribute("src", re.compile(r"/owl\.svg$"))
    expect(page.locator(".standing-now strong")).to_contain_text(str(rating))
    expect(page.locator(".game-record > .figures dd")).to_have_text(["3", "2", "0", "1"])
    expect(page.locator(".head-to-head dd")).to_have_text(["1", "0", "2"])
    expect(page.get_by_role("img", name="Last 3 rated matches")).to_be_visible()
    expect(me.button("Block Zoë")).to_be_visible()
    outcomes = page.locator(".outcome")
    expect(outcomes).to_have_text(["Won", "Won", "Lost"])

    me.follow("Your matches together")
    expect(outcomes).to_have_text(["Lost", "Lost", "Won"])
    page.get_by_label("Outcome").select_option("Lost")
    expect(outcomes).to_have_text(["Lost", "Lost"])
    rows = csv.DictReader(downloaded(me, "CSV").read_text("utf-8-sig").splitlines())
    assert [row["id"] for row in rows] == lost[::-1]

    today = page.evaluate("new Date().toLocaleDateString('sv')")
    page.get_by_label("Last day").fill("2020-01-01")
    me.sees("No match fits these filters.")
    me.press("Clear the filters")
    page.get_by_label("Last day").fill(today)
    page.get_by_label("Rated").select_option("No")
    page.reload()
    expect(page.locator(".match-row strong")).to_have_text(["against Cy"])
    assert json.loads(downloaded(me, "NDJSON").read_text())["id"] == private

    me.excuse("status of 404")
    page.goto("/u/Nobody")
    me.sees("No such player")
