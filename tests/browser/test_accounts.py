from playwright.sync_api import expect

from tests.browser.chromium import wait_until
from tests.browser.person import OUTAGE, PHONE


def test_an_account_is_made_used_in_two_tabs_and_signed_out_of(person, serve):
    ada = person()
    ada.excuse(r"status of 40[01]")
    ada.page.goto("/register/?next=/history/")
    ada.fill_account("Ada", password="12345678")
    expect(ada.page.locator("#register-form-password-error")).to_contain_text("common")
    ada.fill_account("Ada")
    ada.sees("No matches yet")

    tab = ada.new_tab()
    # Both tabs' refreshes are held back, then let go together.
    held = []
    for each in (ada, tab):
        each.page.route("**/auth/refresh/", lambda route: held.append(route), times=1)
        each.page.goto("/history/" if each is ada else "/")
    wait_until(ada.page, lambda: len(held) == 2)
    for route in held:
        route.continue_()
    assert [ada.name, tab.name] == ["Ada", "Ada"]
    assert ada.page.evaluate("[document.cookie, localStorage.length]") == ["", 0]

    ada.open_menu()
    ada.press("Sign out")
    expect(tab.button("Play as guest")).to_be_visible()
    ada.sees("Sign in to see your matches")

    ada.page.goto("/signin/?next=//elsewhere.invalid/")
    expect(ada.page.locator("#next-link")).to_have_attribute("href", "/")
    ada.fill_account("ADA", password="not-her-password", button="Sign in")
    expect(ada.page.locator("#sign-in-form-error")).not_to_be_empty()
    ada.fill_account("ADA", button="Sign in")
    expect(ada.page).to_have_url(f"{serve.url}/")
    expect(tab.page.locator("#account-name")).to_have_text("Ada")


def test_a_guest_stays_signed_in_through_failures_and_is_warned_before_signing_out(visitor):
    guest = visitor()
    guest.become_guest()
    name = guest.name

    guest.excuse(OUTAGE)
    guest.page.route("**/auth/refresh/", lambda route: route.abort(), times=1)
    guest.page.route("**/auth/refresh/", lambda route: route.fulfill(status=503), times=1)
    guest.page.reload()
    assert guest.name == name

    guest.open_menu()
    guest.press("Sign out")
    guest.sees("lose your history")
    guest.press("Stay signed in")
    guest.page.reload()
    assert guest.name == name

    guest.open_menu()
    guest.press("Sign out")
    guest.press("Sign out anyway")
    expect(guest.button("Play as guest")).to_be_visible()
    guest.page.reload()
    expect(guest.button("Play as guest")).to_be_visible()


def test_a_programmer_makes_and_revokes_a_token_and_declares_a_bot(visitor, site):
    ada = visitor(PHONE)
    ada.page.goto("/account/")
    ada.follow("Create an account")
    ada.fill_account("Engine")
    ada.page.get_by_label("What is it for?").fill("<b>laptop</b>")
    ada.press("Make a token")
    expect(ada.page.locator("#tokens strong")).to_have_text(["<b>laptop</b>"])
    expect(ada.page.locator("#tokens li")).to_contain_text("Never used")
    token = ada.page.get_by_label("Your new token").input_value()
    assert site.api("GET", "me/", token=token).json()["username"] == "Engine"
    ada.press("Copy")
    ada.sees("Token copied.")

    ada.page.reload()
    ada.sees("Last used")
    expect(ada.page.get_by_label("Your new token")).to_be_hidden()
    ada.press("Declare this account a bot")
    ada.press("Cancel")
    assert site.api("GET", "me/", token=token).json()["bot"] is False
    ada.press("Declare this account a bot")
    ada.press("Make it a bot")
    ada.sees("This account is a bot.")

    ada.press("Revoke <b>laptop</b>")
    ada.press("Revoke it")
    expect(ada.page.locator("#tokens li")).to_have_count(0)
    assert site.api("GET", "me/", token=token).status_code == 401
    ada.page.goto("/")
    ada.press("Quick match")
    ada.sees("Quick match is for people")
