from playwright.sync_api import expect


def test_the_api_page_tries_a_route_with_nothing_from_another_site(site, browser):
    page = browser.new_page()
    asked, errors = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{site.url}/api/v1/docs/")
    page.get_by_text("Ratings, best first").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"results": []')
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
    assert errors == []
