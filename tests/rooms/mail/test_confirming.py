from datetime import timedelta

from accounts.mail import mailboxes
from accounts.models import Mailbox, User
from tests.support.client import PASSWORD
from tests.support.slow import start_slow


def confirm(site, token):
    return site.api("POST", "mail/confirm/", {"token": token}).status_code


def settings_of(player):
    return player.api("GET", "me/mail/").json()


def test_nothing_is_sent_until_the_address_is_confirmed_and_a_kind_is_chosen(post, site):
    ada, bo = post.with_address("Ada"), post.subscriber("Bo")
    assert not any(settings_of(bo)[kind] for kind in Mailbox.Kind)
    ada.api("PATCH", "me/mail/", {"turns": True})
    start_slow(site, ada, bo)
    start_slow(site, bo, ada)
    assert post.after(700) == []
    token = post.link_for(ada)
    assert not settings_of(ada)["confirmed"]
    assert [confirm(site, token), confirm(site, token)] == [204, 204]
    assert [letter["To"] for letter in post.after()] == ["ada@example.org"]


def test_a_wrong_or_old_link_confirms_nothing(post, site, monkeypatch):
    ada = post.with_address("Ada")
    token = post.link_for(ada)
    for wrong in (token[:-2], token.partition(":")[0], "é"):
        assert confirm(site, wrong) == 404
    monkeypatch.setattr(mailboxes, "LINK_LIFETIME", timedelta(0))
    assert confirm(site, token) == 404
    assert not settings_of(ada)["confirmed"]


def test_a_new_address_withdraws_the_confirmation_its_links_and_what_was_due(post, site, smtp):
    ada = post.with_address("Ada")
    token = post.link_for(ada)
    confirm(site, token)
    ada.api("PATCH", "me/mail/", {"turns": True})
    post.change_address(ada, "ada@example.org")
    assert settings_of(ada)["confirmed"]
    start_slow(site, ada, site.player())
    smtp.refusal = 451
    post.after(700)
    smtp.refusal = None
    user = User.objects.get(username="Ada")
    user.email = "other@example.org"
    user.save()  # as the admin does
    post.change_address(ada, "ada@example.org")
    assert confirm(site, token) == 404
    assert post.after(3600) == []
    assert (settings_of(ada)["confirmed"], settings_of(ada)["turns"]) == (False, True)


def test_no_number_of_accounts_can_pester_one_inbox(post):
    ada, bo = post.with_address("Ada"), post.with_address("Bo", "A.da+2@Example.org")
    asked = [each.api("POST", "me/mail/link/").status_code for each in [ada, bo] * 3]
    assert asked == [204] * 5 + [429]


def test_a_site_with_no_mail_server_says_so_and_runs_no_job_for_it(site):
    ada, process = site.player("Ada"), site.processes[0]
    assert settings_of(ada)["sends_mail"] is False
    assert ada.api("POST", "me/mail/link/").json()["code"] == "no_mail"
    assert not set(process.jobs) & set(process.mail.jobs)


def test_the_choices_are_in_the_download_and_go_with_the_account(post):
    ada = post.subscriber(turns=True)
    assert ada.api("GET", "me/data/").json()["mail"] == settings_of(ada)
    ada.api("POST", "me/delete/", {"password": PASSWORD}).raise_for_status()
    assert not Mailbox.objects.exists()
