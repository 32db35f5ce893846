import json
import re

import pytest
from playwright.sync_api import expect

from accounts.models import Invitation, SiteSettings, User
from accounts.signing_in import resets
from tests.browser.chromium import wait_until, with_database
from tests.browser.person import PASSWORD, PHONE

NEW_PASSWORD = "quince-ferry-candle"


@pytest.fixture
def invitation(site):
    """The code that leads into a site with a name of its own, no guests and no open door."""
    SiteSettings.objects.create(
        name="<Club>", contact="Jo at the desk", registration="invitation", guests_may_play=False
    )
    return Invitation.objects.create(uses_left=2).code


def test_a_member_is_invited_blocks_somebody_changes_everything_and_leaves(
    invitation, visitor, site
):
    ada = visitor(PHONE)
    ada.excuse("status of 400")
    ada.page.goto("/")
    expect(ada.page).to_have_title("<Club>")
    ada.sees("This site is for players with an account")
    expect(ada.button("Play as guest")).to_be_hidden()
    expect(ada.page.locator(".primary").filter(visible=True)).to_have_text("Sign in")
    ada.page.goto(f"/register/?invitation={invitation}")
    expect(ada.page.get_by_text("Go on without an account")).to_be_hidden()
    ada.fill_account("Ada")

    account = {"username": "Bore", "password": PASSWORD, "invitation": invitation}
    bore = site.connect(site.api("POST", "auth/register/", account).json())
    bore.call("shout", text="Buy my turnips")
    ada.chat.get_by_role("button", name="Bore").click()
    ada.press("Block Bore")
    expect(ada.chat).to_have_count(0)

    ada.open_menu()
    ada.follow("Your account")
    ada.press("Unblock Bore")
    expect(ada.page.locator("#blocked li")).to_have_count(0)
    slow_reads = []
    ada.page.route("**/me/name/", lambda route: slow_reads.append(route), times=1)
    for avatar in ("Owl", "Golem"):
        ada.press(avatar)
        picture = re.compile(f"/{avatar.lower()}.svg$")
        expect(ada.page.locator("#account-avatar")).to_have_attribute("src", picture)
    wait_until(ada.page, lambda: slow_reads)

    # A new password ends the old sign-in, as signing out does. A request that crosses either gets
    # 401, after which the page finds out whether it is still signed in, and asks again if so.
    assert ada.unexpected_errors() == []
    ada.excuse("status of 401")
    ada.page.get_by_label("Current password").fill(PASSWORD)
    ada.page.get_by_label("New password").fill(NEW_PASSWORD)
    ada.press("Change password")
    ada.sees("Your password is changed")
    with ada.page.expect_response(lambda answer: answer.url.endswith("me/name/") and answer.ok):
        slow_reads[0].continue_()
    assert slow_reads[0].request.response().status == 401
    expect(ada.page.locator("#name-form-error")).to_be_empty()
    ada.page.get_by_label("New address").fill("ada@example.com")
    ada.page.get_by_label("Your password").fill(PASSWORD)
    ada.press("Change e-mail")
    ada.sees("That is not your password.")
    ada.page.get_by_label("Your password").fill(NEW_PASSWORD)
    ada.press("Change e-mail")
    ada.sees("Your address is ada@example.com.")
    with ada.page.expect_download() as download:
        ada.press("Download my data")
    assert "ada@example.com" in json.dumps(json.loads(download.value.path().read_text()))

    ada.press("Sign out everywhere…")
    ada.press("Sign out everywhere")
    ada.follow("Sign in")
    ada.follow("Forgot password?")
    ada.sees("Ask Jo at the desk")
    ada.page.goto(with_database(lambda: resets.path_for(User.objects.get(username="Ada"))))
    ada.page.get_by_label("New password").fill(PASSWORD)
    ada.press("Save and sign in")
    ada.sees("You are signed in as Ada")

    ada.page.goto("/account/")
    ada.press("Delete my account…")
    ada.page.get_by_label("Password, to confirm").fill(PASSWORD)
    ada.press("Delete for good")
    ada.sees("Your account is deleted.")
    assert site.api("GET", "users/Ada/").status_code == 404
