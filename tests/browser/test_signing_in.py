from playwright.sync_api import expect

from accounts.models import User
from accounts.signing_in import resets
from tests.browser.chromium import with_database
from tests.browser.person import PASSWORD, PHONE
from tests.matches.stored import store_played
from tests.support.client import start_match
from tests.support.serve import free_port


def member():
    return User.objects.create_user("Ada", "ada@example.org", PASSWORD)


def test_a_reader_asks_for_a_link_signs_in_by_address_and_is_back_at_the_move(
    visitor, site, settings
):
    match = with_database(lambda: store_played(member(), None))
    me = visitor()
    page = me.page
    me.excuse("status of (429|503)")
    settings.CAN_SEND_MAIL = True
    page.goto(f"/m/{match}?ply=12")
    me.reaches(12)
    page.keyboard.press("ArrowRight")
    me.follow("Sign in")
    me.follow("Forgot password?")

    sent = page.locator("#forgot-sent")
    page.get_by_label("Name or e-mail address").fill("Ada")
    for _ in range(3):
        with page.expect_response("**/forgot/"):
            me.press("Send me a link")
        expect(sent).to_contain_text("only if that account exists")
        expect(sent).to_be_visible()
    me.press("Send me a link")
    me.sees("Too many reset links")
    expect(sent).to_be_hidden()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    page.get_by_label("Name or e-mail address").fill("Bo")
    me.press("Send me a link")
    me.sees("no link was sent")
    expect(sent).to_be_hidden()

    me.follow("Back to signing in")
    me.fill_account("ADA@example.org", button="Sign in")
    expect(page).to_have_url(f"{site.url}/m/{match}?ply=13")
    assert me.name == "Ada"


def test_a_guest_in_a_match_is_asked_before_another_account_takes_their_place(visitor, site):
    link = with_database(lambda: resets.path_for(member()))
    me = visitor(PHONE)
    page = me.page
    guest = site.connect(page.request.post("/api/v1/auth/guest/").json())
    start_match(guest, site.player(), options={"turn_seconds": 600})

    page.goto("/signin/")
    me.fill_account("Ada", button="Sign in")
    me.sees("You are in the middle of a match")
    me.press("Stay signed in")
    guest.call("give_up")

    page.goto(link)
    assert me.name == guest.name
    page.get_by_label("New password").fill("quince-ferry-candle")
    me.press("Save and sign in")
    me.sees("lose your history?")
    me.press("Switch anyway")
    me.sees("You are signed in as Ada")


def test_a_guests_open_profile_follows_them_into_their_account(visitor, site):
    me = visitor()
    guest = me.page.request.post("/api/v1/auth/guest/").json()["user"]["username"]
    me.page.goto(f"/u/{guest}")
    expect(me.page.locator("#profile-name")).to_contain_text(guest)
    me.open_menu()
    me.press("Create an account")
    me.fill_account("Ada")
    expect(me.page.locator("#profile-name")).to_have_text("Ada")
    expect(me.page).to_have_url(f"{site.url}/u/Ada")
