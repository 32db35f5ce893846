"""Warbands' cards in a page: the rules page lists them, and the longest that a set may hold fit."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from decks.shipped import core_set
from tests.browser.person import PHONE

pytestmark = pytest.mark.skipif(bool(settings.REDIS_URL), reason="pages look alike on any stack")

NAME = "<img src=x> " + "W" * 28
TEXT = (
    "Guard. " + "Al morir: inflige 99 de daño a todas las demás criaturas enemigas. " * 7
).strip()
DRAW_LONGEST = """async ([name, text]) => {
  const script = document.querySelector('script[src$="warbands-rules.js"]').src;
  const load = (file) => import(new URL(`../games/warbands/${file}.js`, script));
  const [{drawCard}, {showCard}, {loadSet}] =
    await Promise.all(['card', 'card-viewer', 'sets'].map(load));
  const set = await loadSet('core');
  const token = {attack: 2, life: 3, keywords: ['guard']};
  const card = {...set.card({name, token}), text};
  const parent = document.querySelector('main').appendChild(document.createElement('div'));
  parent.style.width = '56px';
  parent.append(drawCard(set, card, {size: 'hand'}));
  showCard(set, card, {attack: 4, life: 1, full_life: 3, keywords: [], frozen: true});
}"""
ALL_FIT = """() => [...document.querySelectorAll('.wb-fitted')].every(box =>
  box.style.getPropertyValue('--fit') && box.firstChild.offsetHeight <= box.clientHeight
    && box.firstChild.scrollWidth <= box.clientWidth)"""
ALL_PAINTED = """() => [...document.querySelectorAll('.wb-picture, .wb-mark')].every(picture =>
  picture.firstChild && [...picture.querySelectorAll('use')].every(part =>
    document.querySelector(part.getAttribute('href'))))"""


def test_the_rules_page_shows_every_card_and_any_card_can_be_read(visitor):
    me = visitor(PHONE)
    page, fetched = me.page, []
    page.on("request", lambda request: fetched.append(request.url))
    me.excuse("ERR_FAILED")
    page.route("**/api/v1/sets/**", lambda route: route.abort(), times=1)
    page.goto("/rules/warbands/")
    me.sees("The server cannot be reached")
    me.press("Try again")

    cards = page.locator("#card-list").get_by_role("button")
    expect(cards).to_have_count(len(core_set().cards))
    names = cards.locator(".wb-name").all_text_contents()
    assert sorted(names) == sorted(core_set().by_name)
    expect(page.locator("figure").filter(has_not=page.locator(".wb-card"))).to_have_count(0)
    page.wait_for_function(ALL_PAINTED)
    assert len([address for address in fetched if address.endswith("parts.svg")]) == 1

    guard = cards.filter(has_text="Guard").first
    viewer = page.get_by_role("dialog")
    guard.press("Enter")
    expect(viewer).to_contain_text("Guard: Enemies must attack")
    page.keyboard.press("Enter")
    expect(viewer).to_have_count(0)
    expect(guard).to_be_focused()

    page.evaluate(DRAW_LONGEST, [NAME, TEXT])
    expect(viewer.locator(".wb-name")).to_have_text(NAME)
    expect(viewer.locator(".wb-text")).to_have_text(TEXT)
    expect(viewer.get_by_role("img")).to_have_accessible_name(
        f"{NAME}, Token, 4 attack, 1 of 3 life, Frozen. {TEXT.removeprefix('Guard. ')}"
    )
    expect(viewer.locator("[data-change=up]")).to_have_text("4")
    expect(viewer.locator("[data-change=down]")).to_have_text("1")
    expect(viewer).to_contain_text("Guard (it no longer has this)")
    page.wait_for_function(ALL_FIT)
    viewer.tap()
    expect(viewer).to_have_count(0)
