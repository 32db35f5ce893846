"""A whole match in real Firefox and real WebKit, which is Safari's engine."""

import os

import pytest
from django.conf import settings
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.other_browsers import BROWSERS, missing_programs
from tests.browser.person import READ_SLOTS, first_usable
from tests.support.client import Client, sign_up

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(bool(settings.REDIS_URL), reason="pages work alike on any stack"),
    # Selenium warns of its own code for WebKit.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

PATIENCE = 60
RECORD_ERRORS = """
  window.errors = [];
  addEventListener('error', event => errors.push(event.message));
  addEventListener('unhandledrejection', event => errors.push(`${event.reason}`));
  addEventListener('securitypolicyviolation', event => errors.push(event.violatedDirective));
"""
PAGE_COLOUR = """
  document.documentElement.dataset.theme = arguments[0];
  return getComputedStyle(document.body).backgroundColor;
"""


class Player:
    def __init__(self, driver):
        self.driver = driver
        passing = (ElementClickInterceptedException, StaleElementReferenceException)
        self.wait = WebDriverWait(driver, PATIENCE, 0.05, passing)

    def sees(self, selector, index=0):
        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)[index:]
            return next((part for part in found if part.is_displayed()), None)

        return self.wait.until(shown, f"The page never showed {selector}")

    def press(self, selector, index=0):
        self.wait.until(lambda _: self.sees(selector, index).click() or True)

    def reaches(self, ply):
        return self.sees(f'.board[data-ply="{ply}"]')

    def play_to_win(self):
        """Collects missing elements, and attacks only when it must."""
        board = self.sees(".board.my-turn")
        slots = self.driver.execute_script(f"return ({READ_SLOTS})(arguments[0])", board)
        field, hand = ([slot["card"] for slot in slots[zone]] for zone in ("near", "hand"))
        if board.find_elements(By.CSS_SELECTOR, '.guide[data-tone="duty"]'):
            self.press(".cards.near .slot", first_usable(slots["near"]))
            self.press('[data-target="attack"], [data-part="strike"]')
        elif None in field:
            missing = (index for index, card in enumerate(hand) if card not in field)
            self.press(".cards.hand .slot", next(missing, 0))
            self.press('[data-target="place_card"]')
        else:
            self.press(".cards.near .slot", max(range(6), key=lambda i: field.count(field[i])))
            self.press('[data-part="discard"]')


def play(me, rival, until):
    """The rival only passes, so that the match is short."""
    while rival.match["turn"] is not None and not until(ply := rival.match["ply"]):
        me.reaches(ply)
        if rival.match["prompt"]:
            rival.call("end_turn", ply=ply)
        else:
            me.play_to_win()
        rival.reach(ply + 1)


@pytest.fixture(params=BROWSERS)
def browser(request, tmp_path_factory):
    if missing := missing_programs(request.param):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"This test needs {' and '.join(missing)} on PATH: see CONTRIBUTING.md.")
    with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as driver:
        yield driver


def test_a_whole_match_with_a_crash_of_the_server(browser, serve):
    me, rival = Player(browser), Client(serve.url, sign_up(serve.url))
    code = rival.call("create_room", game="elemental", options={"turn_seconds": 180})["code"]
    browser.get(f"{serve.url}/r/{code}")
    browser.execute_script(RECORD_ERRORS)
    me.press("#play-as-guest")
    me.reaches(0)
    rival.event("game_start")
    play(me, rival, until=lambda ply: ply >= 4)
    me.reaches(rival.match["ply"])

    serve.kill()
    me.sees(".offline #connection-notice")
    serve.start()
    rival = Client(serve.url, rival.sign_in)
    me.sees("body:not(.offline)")
    play(me, rival, until=lambda ply: False)

    assert rival.event("game_over")["result"]["reason"] in ("field", "essences")
    assert "You won!" in me.sees(".result").text
    # A reload would have lost this list, so the page came back by itself.
    assert browser.execute_script("return window.errors") == []
    colours = [browser.execute_script(PAGE_COLOUR, theme) for theme in ("light", "dark")]
    assert colours == ["rgb(243, 236, 220)", "rgb(13, 15, 34)"]
