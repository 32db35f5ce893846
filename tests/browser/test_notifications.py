from playwright.sync_api import expect

from accounts.models import Mailbox, SiteSettings
from tests.browser.chromium import with_database
from tests.browser.person import PASSWORD, PHONE
from tests.support.client import eventually
from tests.support.mail import link_in


def test_a_member_confirms_an_address_chooses_and_unsubscribes(post, visitor, site):
    ada, inbox = visitor(PHONE), visitor(PHONE)
    ada.page.goto("/register/?next=/account/")
    ada.fill_account("Ada")
    ada.sees("first give an address above")
    with_database(lambda: SiteSettings.objects.create(members_only=True))
    ada.page.get_by_label("New address").fill("ada@example.org")
    ada.page.locator("#email-form-password").fill(PASSWORD)
    ada.press("Change e-mail")
    ada.press("Send me a link")
    ada.sees("A link is on its way to ada@example.org")

    (letter,) = with_database(post.after)
    inbox.page.goto(link_in(letter, "/mail/confirm/"))
    expect(inbox.button("Confirm my address")).to_be_enabled()
    assert not with_database(Mailbox.objects.get).confirmed
    inbox.press("Confirm my address")
    inbox.sees("Your address is confirmed.")

    ada.page.reload()
    ada.sees("ada@example.org is confirmed.")
    turns = ada.page.get_by_label("It is my turn in a slow match")
    turns.check()
    ada.page.get_by_label("Somebody has challenged me").check()
    eventually(lambda: with_database(Mailbox.objects.filter(turns=True, challenges=True).exists))

    box = with_database(Mailbox.objects.get)
    inbox.page.goto(f"/api/v1/mail/unsubscribe/{box.pk}-{box.secret}/")
    inbox.press("Unsubscribe")
    inbox.sees("You are unsubscribed.")
    ada.page.reload()
    ada.sees("ada@example.org is confirmed.")
    expect(turns).not_to_be_checked()
