import csv
import re

from playwright.sync_api import expect

from accounts.models import User
from games.interface import Result
from matches.models import LedgerRow, Match, Rating
from tests.browser.chromium import wait_until, with_database
from tests.browser.person import PHONE
from tests.browser.test_records import downloaded
from tests.matches.stored import MARCH_1, SECOND_WINS, store, store_played, users
from tests.support.client import start_match


def test_history_finds_bots_parts_of_names_and_heroes_and_loses_no_click(visitor, site):
    me = visitor()
    page, rivals = me.page, me.page.locator(".match-row strong")
    me.register("Ada")

    def play():
        ada, (bo, bob, cy) = User.objects.get(), users("Bo", "Bob", "Cy")
        store(ada, bo, Result((1,), "gave_up"), heroes=("druid", "shaman"), at=MARCH_1 + 1)
        store(ada, bob, heroes=("scholar", "druid"), at=MARCH_1 + 2)
        store(ada, None, SECOND_WINS, heroes=("druid", "druid"), at=MARCH_1 + 3)
        store(cy, None, listed=False)
        store_played(ada, cy, listed=False)

    with_database(play)
    page.goto("/u/Ada")
    expect(page.locator(".by-hero tbody tr")).to_have_text(["Druid002", "Scholar100"])
    me.follow("Druid")
    expect(rivals).to_have_text([re.compile("Easy bot"), "against Bo"])
    expect(page.locator(".reason").last).to_contain_text("Druid against Shaman · You gave up.")

    page.goto("/u/Bo")
    expect(page.locator(".reason")).to_contain_text("Shaman against Druid · Ada gave up.")
    me.follow("Your matches together")
    expect(rivals).to_have_text(["against Bo"])
    opponent = page.get_by_label("Opponent")
    opponent.fill("bO")
    expect(rivals).to_have_text([re.compile("Easy bot"), "against Bob", "against Bo"])
    opponent.fill("easy bot")
    rows = csv.DictReader(downloaded(me, "CSV").read_text("utf-8-sig").splitlines())
    assert [(row["seat1_username"], row["seat1_hero"]) for row in rows] == [("Easy bot", "druid")]
    me.press("Clear the filters")
    expect(rivals).to_have_count(4)

    # The answer arrives in the middle of a slow click, on a row that it will move.
    held = []
    page.route("**/matches/?*", lambda route: held.append(route), times=1)
    opponent.fill("c")
    rivals.last.hover()
    page.mouse.down()
    wait_until(page, lambda: held)
    with page.expect_request_finished(lambda request: "opponent_contains" in request.url):
        held[0].continue_()
    page.mouse.up()
    me.reaches(0)
    page.keyboard.press("End")
    me.reaches(31)
    assert not re.search(r"\bYour?\b", page.locator("#replay").aria_snapshot())
    page.go_back()
    expect(rivals).to_have_text(["against Cy"])
    expect(opponent).to_have_value("c")

    page.goto("/history/?player=bo")
    expect(page.locator(".reason")).to_contain_text("Ada gave up.")
    me.page.context.clear_cookies()
    page.goto("/history/?player=cy")
    me.sees("Cy has played only in private rooms.")
    expect(page.get_by_text("No matches yet")).to_be_hidden()


def test_back_finds_the_place_in_each_list(visitor, site):
    me = visitor(PHONE)
    page = me.page
    me.register("Ada")

    def play():
        ada, others = User.objects.get(), users(*(f"P{number}" for number in range(45)))
        for other in others:
            match = store(ada, other)
            LedgerRow.objects.create(
                user=ada, kind="match", amount=1, balance=1, match=match, at=match.started_at
            )
            Rating.objects.create(
                user=other, game=match.game, provisional=False, deviation=50, matches=9
            )
        Match.objects.update(status="live", result=None)  # their pages are quick to open

    with_database(play)
    for address, more, rows, count in [
        ("/history/?outcome=win", "Show older matches", ".match-row", 40),
        ("/u/Ada", "Show more", "#coin-lines a", 10),
        ("/leaderboard/", "Show more", "#leaders a", 40),
    ]:
        page.goto(address)
        me.press(more)
        links = page.locator(rows)
        expect(links).to_have_count(count)
        links.last.scroll_into_view_if_needed()
        place = page.evaluate("scrollY")
        assert place > 0
        links.last.click()
        expect(page).not_to_have_url(site.url + address)
        page.go_back()
        expect(page).to_have_url(site.url + address)
        expect(links).to_have_count(count)
        wait_until(page, lambda place=place: page.evaluate("scrollY") == place)


def test_ones_own_live_match_leads_back_to_its_room_until_it_ends(visitor, site):
    me = visitor(PHONE)
    ada, bo = site.connect(me.register("Ada")), site.player("Bo")
    start_match(ada, bo, options={"turn_seconds": 600})
    room, record = f"/r/{ada.call('look')['room']['code']}", f"/m/{ada.match['match']}"
    me.page.goto(record)
    expect(me.page.locator("#match").get_by_text("Back to the match")).to_have_attribute(
        "href", room
    )
    me.page.goto("/history/")
    row = me.page.locator(".match-row")
    expect(row).to_contain_text("Back to the match")
    expect(row).to_have_attribute("href", room)
    bo.call("give_up")
    expect(row).to_contain_text("Bo gave up.")
    expect(row).to_have_attribute("href", record)
