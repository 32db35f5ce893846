import re

import pytest
from playwright.sync_api import expect

from accounts.models import User
from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import PASSWORD, PHONE, get_ready
from tests.browser.wire import Wire

INSULT = "<b>you</b> play like a turnip"
NEWS = "<i>New cards</i> on Friday. " + "The site will be down for a minute at noon. " * 4


@pytest.fixture
def moderator(mod):
    """A member of the Moderators group, and no more than that."""
    mod.user.set_password(PASSWORD)
    mod.user.save()
    return mod.user.username


def decide(admin, verdict, reason):
    admin.page.get_by_role("radio", name=verdict).check()
    admin.page.get_by_label("Reason, which").fill(reason)
    admin.press("Carry it out")
    admin.sees({"Mute": "Muted ", "Ban": "Banned "}[verdict])


def announce(admin, text):
    admin.page.goto("/admin/")
    admin.page.get_by_label("Text").fill(text)
    admin.press("Announce")


def test_a_moderator_takes_a_report_from_the_board_to_a_ban_and_back(moderator, visitor):
    ada, troll, admin = visitor(PHONE), visitor(), visitor()
    ada.register("Ada")
    ada.page.goto("/")
    troll.become_guest(ada.create_room())
    name = troll.name
    get_ready(ada, troll)
    ada.press("Chat")
    ada.say("Good luck")
    expect(troll.chat).to_have_count(1)
    troll.say(INSULT)
    ada.chat.get_by_role("button", name=name).click()
    ada.press("Report this line")
    ada.page.get_by_label("What happened?").fill("<u>Rude</u> from the start")
    ada.press("Send the report")
    ada.sees("A moderator will look")

    admin.page.goto("/admin/")
    admin.page.get_by_label("Username").fill(moderator)
    admin.page.get_by_label("Password").fill(PASSWORD)
    admin.press("Log in")
    admin.sees("Open reports: 1")
    admin.sees("Live matches: 1")
    announce(admin, NEWS)
    expect(ada.page.locator("#announcement-text")).to_have_text(NEWS)
    assert_board_fits(ada)

    admin.follow(f"{name}: abuse")
    admin.sees("<u>Rude</u> from the start")
    admin.sees("Good luck")
    reported = admin.page.locator("tr.reported")
    expect(reported).to_contain_text(INSULT)
    reported.locator("summary").click()
    admin.press("Yes, hide")
    expect(ada.chat).to_have_text(["Ada Good luck"])

    decide(admin, "Mute", "<b>No</b> insults.")
    admin.sees("Open reports: 0")
    warning = troll.page.get_by_role("alertdialog")
    expect(warning).to_contain_text("Reason: <b>No</b> insults.")
    troll.page.reload()
    with troll.page.expect_response("**/seen/"):
        troll.press("I understand")
    troll.page.reload()
    troll.say("Let me speak")
    expect(troll.page.locator("#chat-form-error")).to_contain_text("You cannot chat, until")
    expect(warning).to_be_hidden()

    troll.excuse("status of 401")
    admin.page.locator(".panels").get_by_role("link", name=name, exact=True).click()
    decide(admin, "Ban", "Enough.")
    expect(troll.page.locator("#ban-text")).to_have_text(re.compile(r"banned until .*Enough\.$"))
    ada.sees("You won!")
    assert_board_fits(ada)
    troll.page.goto("/")
    troll.sees("Reason: Enough.")
    expect(troll.button("Play as guest")).to_be_hidden()

    admin.follow("Ban")
    admin.page.get_by_text("Lift the sanction", exact=True).click()
    admin.press("Yes, lift the sanction")
    admin.sees(f"Ban for {name}: lifted.")
    troll.follow("Check again")
    assert troll.name == name

    expect(troll.page.locator("#announcement")).to_be_visible()
    troll.press("Dismiss the announcement")
    troll.page.reload()
    assert troll.name == name
    expect(troll.page.locator("#announcement")).to_be_hidden()
    announce(admin, "")
    expect(ada.page.locator("#announcement")).to_be_hidden()


def switch_off(name):
    user = User.objects.get(username=name)
    user.is_active = False
    user.save()


def test_limits_removal_and_a_switched_off_account_are_explained(visitor, site):
    guest = visitor()
    wire = Wire(guest.page)
    guest.excuse("status of 4(01|29)")
    refusal = {"code": "rate_limited", "message": "Too many. Expected available in 600 seconds."}
    guest.page.route(
        "**/auth/guest/*",
        lambda route: route.fulfill(status=429, json=refusal, headers={"Retry-After": "600"}),
        times=1,
    )
    host = site.player("Host")
    code = host.call("create_room", start="host")["code"]
    guest.page.goto(f"/r/{code}")
    guest.press("Play as guest")
    guest.sees("Too many. Try again in 10 minutes.")
    guest.press("Play as guest")
    expect(guest.page.locator("#lobby")).to_be_visible()

    host.call("kick", username=guest.name)
    guest.sees("The host has removed you")
    expect(guest.button("Join again")).to_be_hidden()

    greetings = len(wire.sent("hello"))
    wire.turn_away(4429)
    expect(guest.notice).to_contain_text("Too many requests or connections")
    wire.wait_for("hello", greetings + 1)
    expect(guest.notice).to_be_empty()

    with_database(switch_off, guest.name)
    guest.sees("This account has been switched off.")
