import csv
import json
import re
from random import Random

from django.core.management import call_command
from playwright.sync_api import expect

from matches.models import Match, Rating
from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE
from tests.games.campaign.lines import LINES
from tests.support import tables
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
    reader.press("Play the replay")
    reader.reaches(3)
    expect(reader.button("Play the replay")).to_be_visible()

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
    expect(page.locator(".game-record .standing-now strong")).to_contain_text(str(rating))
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


def test_the_records_have_every_game_and_outlive_one(visitor, site):
    me = visitor(PHONE)
    page = me.page
    ada, bea = site.connect(me.register("Ada")), site.player("Bea")
    gone = resigned_match(ada, bea, loser=ada)
    with_database(lambda: Match.objects.filter(public_id=gone).update(game="old_maid"))
    resigned_match(ada, bea, loser=bea, moves=6, game="heroes", options={"rated": True})
    with_database(lambda: Rating.objects.update(provisional=False, deviation=50))
    ada.call("start_level", level=1)
    ada.call("look")
    while ada.match["turn"] is not None:
        if prompt := ada.match["prompt"]:
            ada.move(LINES[1](ada.match["view"], prompt))
        else:
            ada.receive()
    bea.call("join_room", code=ada.call("create_room", game="jinhua")["code"])
    bea.call("take_seat", seat=4)
    tables.deal([ada, bea])
    tables.fold(bea)

    page.goto("/leaderboard/")
    me.sees("The first place is free")
    page.get_by_label("Heroes").check()
    expect(page.locator("#leaders a")).to_have_text(["Ada", "Bea"])
    me.follow("Ada")
    expect(page.locator(".game-record", has_text="Heroes")).to_contain_text("Rating1662")
    me.sees("Levels won: 1 of 8")
    expect(page.locator("#balance")).to_have_text("10,050")
    expect(page.locator("#coin-lines td:nth-child(2)")).to_have_text(["+50", "+10,000"])
    games = ["Jinhua", "Campaign, level 1", "Heroes", "old_maid"]
    expect(page.locator(".match-row b")).to_have_text(games)
    expect(page.locator(".match-row .gains")).to_have_text(["+50 coins", "", "Rated +162", ""])

    me.follow("Hand played")
    expect(page.locator("#views button")).to_have_text(["All face up", "Ada", "Bea"])
    me.press("Bea’s view")
    expect(page).to_have_url(re.compile(r"\?seat=4$"))

    me.excuse("status of 409")
    page.goto(f"/m/{gone}")
    me.sees("Bea won")
    me.sees("This site no longer has that game")


def test_provisional_players_are_listed_below_the_ranked_and_marked(visitor, site):
    me = visitor(PHONE)
    ada, bea = site.connect(me.register("Ada")), site.player("Bea")
    resigned_match(ada, bea, loser=bea, moves=6, options={"rated": True})
    rows = me.page.locator("#ranking tbody tr:visible")
    me.page.goto("/leaderboard/")
    expect(rows).to_have_text(["Provisional: not ranked yet", "–Ada1662?1", "–Bea1338?1"])
    settled = {"provisional": False, "deviation": 50}
    with_database(lambda: Rating.objects.filter(user__username="Bea").update(**settled))
    me.page.reload()
    expect(rows).to_have_text(["1Bea13381", "Provisional: not ranked yet", "–Ada1662?1"])
    expect(me.page.locator("#ranking .mine")).to_contain_text("Ada")
