from playwright.sync_api import expect

from tests.browser.chromium import with_database
from tests.matches.stored import store, users


def test_the_api_page_is_linked_to_and_finds_matches_with_nothing_from_another_site(site, browser):
    match = with_database(lambda: store(*users("Ada", "Bo")))
    page = browser.new_page()
    asked, errors = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{site.url}/history/")
    page.get_by_role("link", name="The API").click()
    page.get_by_text("List matches, newest first").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text(match.public_id)
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
    assert errors == []
