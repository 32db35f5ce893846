from playwright.sync_api import expect

from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE


def test_a_series_shows_its_score_asks_before_leaving_and_names_its_winner(visitor, site):
    bea, ada = site.player("Bea"), visitor(PHONE)
    code = bea.call("create_room", options={"best_of": 3, "turn_seconds": 600}, start="host")[
        "code"
    ]
    ada.register("Ada")
    ada.page.goto(f"/r/{code}")
    ada.sees("Bea starts the match.")
    bea.call("start_game")
    ada.reaches(0)
    bea.call("give_up")
    ada.sees("You lead the series 1–0.")
    assert_board_fits(ada)
    ada.press("Leave")
    ada.sees("Leave in the middle of the series?")
    ada.press("Stay")
    ada.press("Next match")
    ada.sees("Waiting for your opponent")
    bea.call("ready")

    expect(ada.result).to_be_hidden()
    expect(ada.page.locator(".side.near").get_by_role("img", name="1 win in the")).to_be_visible()
    expect(ada.page.locator(".side.far").get_by_role("img", name="0 wins in the")).to_be_visible()
    assert_board_fits(ada)
    bea.call("give_up")
    ada.sees("You win the series 2–0!")
    ada.press("Rematch")
    bea.call("ready")
    expect(ada.result).to_be_hidden()
    ada.press("Give up")
    ada.press("Yes, give up")
    ada.sees("Bea leads the series 1–0.")
    ada.press("Seats")
    expect(ada.page.locator("#lobby-series")).to_have_text("Bea leads the series 1–0.")
    ada.sees("The match starts when everybody is ready.")

    ada.page.goto("/")
    ada.sees("Back to your series")
    ada.press("Quick match")
    ada.sees("Leave in the middle of the series?")
    ada.press("Stay")
    elsewhere = site.player().call("create_room", start="ready")["code"]
    ada.page.goto(f"/r/{elsewhere}")
    ada.sees("You are playing a series in another room.")
    assert None not in bea.call("look")["room"]["seats"]
    ada.press("Leave the series")
    expect(ada.page.locator("#seats")).to_contain_text("Ada")
