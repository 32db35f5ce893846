"""The top bar, its notices and the admin on the narrowest phones."""

import pytest
from django.conf import settings
from django.contrib import admin
from django.urls import reverse
from playwright.sync_api import expect

from accounts.models import Invitation, Report, SiteSettings
from decks.models import StoredSet
from tests.browser.chromium import with_database
from tests.browser.person import OUTAGE, PHONE
from tests.browser.wire import Wire
from tests.decks.authors import make_set
from tests.support.client import start_match
from tests.support.moderation import Staff
from tests.support.tournaments import Cup

pytestmark = pytest.mark.skipif(bool(settings.REDIS_URL), reason="pages look alike on any stack")

# By the screen's width, the least width of a button.
FINGER = {320: 40, 360: 36, 390: 39, 490: 40}
HARD_TO_PRESS = """finger => {
  const buttons = [...document.querySelectorAll('.topbar :is(.button, .brand)')]
    .filter(button => button.checkVisibility());
  const boxes = buttons.map(button => button.getBoundingClientRect());
  return buttons.filter((button, index) => {
    const {left, right, width, height} = boxes[index];
    return width < finger || height < 40 || left < 0 || right > innerWidth
      || right > boxes[index + 1]?.left + 0.5 || button.scrollWidth > button.clientWidth + 4;
  }).map(button => button.id || button.textContent.trim());
}"""
COVERED_BARS = """notice => {
  const box = notice.getBoundingClientRect();
  if (box.top < 0 || box.bottom > innerHeight) return ['out of sight'];
  return [...document.querySelectorAll('.topbar, body > .own-match, .announcement')]
    .filter(bar => bar.checkVisibility() && bar.getBoundingClientRect().bottom > box.top)
    .map(bar => bar.className);
}"""
# The second half finds what scrolls sideways inside a frame of its own.
OVERFLOWING = """() => document.documentElement.scrollWidth > innerWidth
  || [...document.querySelectorAll('body *')].some(part =>
    part.checkVisibility({visibilityProperty: true})
      && part.getBoundingClientRect().right > innerWidth + 0.5)"""


def assert_top_bar_fits(someone, shows):
    expect(someone.page.locator(shows).first).to_be_visible()
    for width, finger in FINGER.items():
        someone.page.set_viewport_size(PHONE | {"width": width})
        assert someone.page.evaluate(HARD_TO_PRESS, finger) == [], (someone.page.url, width)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_top_bars_buttons_are_big_enough_for_a_finger(site, visitor, language):
    me = visitor(PHONE, locale=language)
    ada, bea = site.player("Ada"), site.player("Bea")
    code = start_match(ada, bea)
    me.page.goto(f"/r/{code}")
    assert_top_bar_fits(me, "#sign-in-link")
    ada.call("give_up")
    me.page.goto(f"/m/{ada.match['match']}")
    assert_top_bar_fits(me, "#replay-tools")

    cy = site.connect(me.register("Cy_of_the_long_name"))
    me.page.goto("/history/")
    assert_top_bar_fits(me, "#account-menu")
    me.page.goto(f"/r/{cy.call('start_level', level=1)['code']}")
    assert_top_bar_fits(me, "#restart-level")
    cy.call("leave_room")

    # An open table with a spectator has the most in its bar.
    code = cy.call("create_room", game="jinhua", start="ready")["code"]
    me.page.goto(f"/r/{code}")
    assert_top_bar_fits(me, "#lobby")
    di = site.player()
    di.call("join_room", code=code)
    site.player().call("watch", code=code)
    for player in (cy, di):
        player.call("ready")
    assert_top_bar_fits(me, "#audience")


def test_a_notice_covers_no_bar_and_stays_in_sight(site, visitor):
    me = visitor(PHONE)
    me.excuse(OUTAGE)
    ada = site.connect(me.register("Ada"))
    code = start_match(ada, site.player(), options={"turn_seconds": 180})
    wire = Wire(me.page)
    for address, shows in ((f"/r/{code}", "[data-ply]"), ("/campaign/", "#own-match")):
        wire.holds_hello = False
        me.page.goto(address)
        expect(me.page.locator(shows)).to_be_visible()
        wire.holds_hello = True
        wire.cut()
        expect(me.notice).to_contain_text("Reconnecting")
        assert me.notice.evaluate(COVERED_BARS) == []
    me.page.evaluate("scrollTo(0, 600)")
    assert me.notice.evaluate(COVERED_BARS) == []


def fill_the_admin(site, owner):
    """A row of each kind, with the longest words that people can type."""
    ada, troll = site.player("A" * 20), site.player("W" * 20)
    start_match(ada, troll, name="w" * 30, public=True)
    troll.call("say", text="w" * 200)
    troll.call("create_room", options={"turn_days": 3}, public=True)
    report = {"username": troll.name, "reason": "abuse", "text": "w" * 200}
    for reporter in (site.player("Bea"), ada):
        assert reporter.api("POST", "reports/", report).status_code == 201
    owner.decide(f"accounts/report/{Report.objects.earliest('pk').pk}", "mute", reason="w" * 100)
    assert ada.api("POST", "reports/", report | {"reason": "name"}).status_code == 201
    make_set(ada, "w" * 60, listed=True)
    Cup(ada, name="w" * 60)
    Invitation.objects.create()
    SiteSettings.objects.get_or_create()


def admin_pages():
    pages = ["/admin/", "/admin/accounts/", "/admin/password_change/"]
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        # The admin does not show the core set.
        row = model.objects.latest("listed" if model is StoredSet else "pk")
        pages += [reverse(f"{name}_changelist"), reverse(f"{name}_change", args=[row.pk])]
    return pages


@pytest.fixture
def owner(site):
    owner = Staff("Owner", owner=True)
    fill_the_admin(site, owner)
    return owner


def test_the_admin_fits_a_phone(site, owner, visitor):
    page = visitor(PHONE).page
    name = settings.SESSION_COOKIE_NAME
    session = {"name": name, "value": owner.browser.cookies[name].value, "url": site.url}
    page.context.add_cookies([session])
    too_wide = []
    for address in with_database(admin_pages):
        assert page.goto(address).ok
        expect(page.locator("#user-tools")).to_be_visible()
        if page.evaluate(OVERFLOWING):
            too_wide.append(address)
    assert too_wide == []
    page.goto("/admin/accounts/report/")
    expect(page.locator("td.field-reason").first).to_have_attribute("data-label", "Reason")
