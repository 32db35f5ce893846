"""axe finds no serious or critical fault, and no page is wider than a phone, in Spanish either."""

from random import Random

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.person import LAPTOP, PHONE
from tests.support.client import play, start_match
from tests.support.pages import PAGES

pytestmark = pytest.mark.skipif(bool(settings.REDIS_URL), reason="pages look alike on any stack")
PLACEHOLDERS = "#loading, #entering, #rooms-loading"


class Inspector:
    def __init__(self, someone):
        self.page = someone.page
        self.faults = []

    def check(self):
        expect(self.page.locator(PLACEHOLDERS).filter(visible=True)).to_have_count(0)
        self.faults += grave_faults(self.page)
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            self.faults.append(f"{self.page.url} scrolls sideways")

    def visit(self, address, shows="main"):
        self.page.goto(address)
        self.check_when(shows)

    def check_when(self, shows):
        expect(self.page.locator(shows).first).to_be_visible()
        self.check()


def test_the_inspection_sees_faults_in_either_theme(visitor):
    page = visitor().page
    page.goto("/offline/")
    page.locator("h1").evaluate("title => title.style.color = 'light-dark(black, navy)'")
    page.locator(".brand img").evaluate("picture => picture.removeAttribute('alt')")
    found = [fault.split()[1:3] for fault in grave_faults(page)]
    assert found == [["light", "image-alt"], ["dark", "color-contrast"]]


def test_each_page(visitor, site):
    me = visitor(PHONE, locale="es")
    inspector = Inspector(me)
    me.excuse("status of 404")
    before_signing_in = ["/signin/", "/register/", "/forgot/", "/reset/", "/r/123456", "/nowhere"]
    for address in before_signing_in:
        inspector.visit(address)
    ada, bea = site.connect(me.register("Ada")), site.player("Bea")
    start_match(ada, bea, options={"rated": True})
    play([ada, bea], Random(1), 2)
    for call, player in (("give_up", bea), ("leave_room", ada)):
        player.call(call)
    for address in PAGES:
        if address not in before_signing_in:
            inspector.visit(address)
    inspector.visit(f"/r/{ada.call('start_level', level=1)['code']}", "[data-ply]")
    assert inspector.faults == []


# The board without heroes is the first level's, above. test_plug_in.py has the plain one.
@pytest.mark.parametrize(
    ("game", "size"), [("heroes", LAPTOP), ("jinhua", PHONE), ("warbands", PHONE)]
)
def test_the_lobby_board_result_and_replay(visitor, site, game, size):
    me = visitor(size, locale="es")
    inspector = Inspector(me)
    ada, bea = site.connect(me.register("Ada")), site.player("Bea")
    code = ada.call("create_room", game=game, start="ready")["code"]
    bea.call("join_room", code=code)
    inspector.visit(f"/r/{code}", "#lobby")
    for player in (ada, bea):
        player.call("ready")
    for player in (ada, bea):
        player.event("game_start")
    inspector.check_when("[data-ply]")
    bea.call("give_up")
    inspector.check_when(".result")
    inspector.visit(f"/m/{ada.match['match']}?ply=1", "[data-ply]")
    assert inspector.faults == []
