import re

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.games.campaign.lines import LINES
from tests.rooms.lobby.formats import test_levels as by_socket


def win(someone, site, level):
    """Plays the level's line from another socket of the same person."""
    sign_in = someone.page.request.post("/api/v1/auth/refresh/", data={}).json()
    other_tab = site.connect({"access": sign_in["access"], "user": {"username": someone.name}})
    while other_tab.match["turn"] is not None:
        if prompt := other_tab.match["prompt"]:
            other_tab.move(LINES[level](other_tab.match["view"], prompt))
        else:
            other_tab.receive()


def test_a_newcomer_is_led_through_the_campaign(visitor, site):
    newcomer = visitor(PHONE, reduced_motion="no-preference")
    page = newcomer.page
    newcomer.play_level(1)
    newcomer.reaches(0)
    expect(page.get_by_role("timer")).to_have_count(0)
    expect(newcomer.button("Give up")).to_be_hidden()
    expect(page.get_by_role("link", name="Rules")).to_have_attribute("href", "/rules/elemental/")

    first_try = page.url
    # The press shows before the server can have answered.
    press = "button => { button.click(); return button.ariaBusy; }"
    assert newcomer.button("Restart").evaluate(press) == "true"
    expect(page).not_to_have_url(first_try)
    page.reload()
    newcomer.reaches(0)
    with page.expect_console_message(lambda line: line.text == "confetti"):
        page.evaluate(
            """() => new MutationObserver(() => document.querySelector('.confetti')
                && console.log('confetti')).observe(document.body, {childList: true})"""
        )
        win(newcomer, site, 1)
    expect(newcomer.result).to_contain_text(re.compile(r"You won!\+\d+ experience"))
    expect(newcomer.result).to_be_focused()

    page.keyboard.press("Tab")
    expect(newcomer.button("Next level")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#rated")).to_have_text("Level 2")
    newcomer.press("Leave")
    newcomer.sees("1 of 8 levels won")
    states = page.locator("#campaign li").evaluate_all("all => all.map(l => l.dataset.state)")
    assert states == ["won", "open", *["locked"] * 6]
    expect(page.locator("#current-room")).to_be_hidden()

    # A level that is under way stands in the way of nothing.
    newcomer.press("Play again: level 1")
    newcomer.reaches(0)
    page.goto("/")
    newcomer.sees("Level 1 is under way.")
    newcomer.play_level(2)
    expect(page.locator("#rated")).to_have_text("Level 2")


def test_the_tutorial_leads_from_level_to_level_and_then_to_a_real_match(visitor, site):
    ada, game = visitor(PHONE), by_socket.TUTORIAL
    page, other_tab = ada.page, site.connect(ada.register("Ada"))

    def win_and_skip_ahead(level):
        """The other tab restarts the level, and the page goes along."""
        by_socket.win(other_tab, level, game=game)
        expect(page.locator("[data-ply]")).to_have_attribute(
            "data-ply", str(other_tab.match["ply"])
        )
        page.get_by_text("Skip ahead").dispatch_event("click")  # it may have caught up already

    by_socket.win(other_tab, 1, game=game)
    page.goto(f"/campaign/#{game}")
    tutorial = page.get_by_role("region", name="Warbands tutorial")
    expect(tutorial).to_contain_text("1 of 3 levels won")
    expect(page.get_by_role("region", name="Campaign")).to_contain_text("0 of 8 levels won")
    tutorial.get_by_role("button", name="Play level 2").click()
    expect(page.locator("#rated")).to_have_text("Level 2")
    expect(page.locator("#open-rules")).to_have_attribute("href", "/rules/warbands/")

    win_and_skip_ahead(2)
    ada.press("Next level")
    expect(page.locator("#rated")).to_have_text("Level 3")
    win_and_skip_ahead(3)
    expect(ada.result.get_by_role("link", name="Decks")).to_have_attribute("href", "/decks/")
    ada.press("Play a real match")
    expect(page.locator("#rated")).to_have_text("Unrated")
    match = other_tab.call("look")["match"]
    assert (match["game"], match["clock"]) == ("warbands", None)
    assert {player["level"] for player in match["players"]} == {None, "easy"}
    page.go_back()
    expect(page.get_by_role("link", name="Back to your match")).to_be_visible()

    page.goto("/u/Ada")
    expect(page.locator(f"#{game}")).to_contain_text("Levels won: 3 of 3")
    ada.sees("Warbands tutorial, level 3")
