from playwright.sync_api import expect

from accounts.models import SiteSettings
from tests.browser.chromium import with_database
from tests.browser.person import PHONE
from tests.support.client import PASSWORD, sign_up


def test_a_club_closes_and_a_member_signs_in_to_a_rooms_link_and_changes_name(site, visitor):
    host = site.player("Bo")
    sign_up(site.url, "Ada")
    code = host.call("create_room", start="ready")["code"]
    ada = visitor(PHONE)
    ada.excuse("status of 40[013]")
    ada.become_guest(f"/r/{code}")

    with_database(lambda: SiteSettings.objects.create(name="Club", members_only=True))
    ada.sees("Club is for its members only. Sign in, and your link will open.")
    expect(ada.page.get_by_text("Go on without an account")).to_be_hidden()
    ada.fill_account("Ada", PASSWORD, "Sign in")
    ada.press("Switch anyway")
    expect(ada.page).to_have_url(f"/r/{code}")
    host.event("player_joined", lambda args: args["username"] == "Ada")

    account = ada.new_tab()
    account.page.goto("/account/")
    for name, outcome in (("bo", "That name is taken."), ("Grace", "again from")):
        account.page.get_by_label("New name").fill(name)
        account.press("Change name")
        account.press("Change it")
        account.sees(outcome)
    expect(account.button("Change name")).to_be_hidden()
    expect(ada.page.locator(".seat").filter(has_text="Grace")).to_be_visible()
    account.page.goto("/u/Ada")
    expect(account.page).to_have_url("/u/Grace")
    account.sees("Edit account")

    account.open_menu()
    account.press("Sign out")
    for tab in (account, ada):
        tab.sees("Club is for its members only.")
