"""Signing in, and asking for a reset link, by e-mail address."""

import pytest
from django.core import mail

from accounts.models import User
from tests.support.client import PASSWORD, eventually
from tests.support.serve import free_port

HOME = "Home@Example.org"


@pytest.fixture
def post(db, client):
    def ask(route, **body):
        client.cookies.clear()
        return client.post(f"/api/v1/auth/{route}/", body, "application/json")

    return ask


def member(name, password=PASSWORD, email=HOME):
    return User.objects.create_user(name, email, password)


def statuses(post, password, *accounts):
    return [post("login", username=each, password=password).status_code for each in accounts]


def test_the_password_says_which_account_at_an_address_is_meant(post):
    long_address = f"{'a' * 60}@{'b' * 60}.example.org"
    member("Ada"), member("Bo", "bo's own"), member("Cy", email=long_address)
    for typed, password, name in [
        (" home@example.ORG ", PASSWORD, "Ada"),
        (HOME, "bo's own", "Bo"),
        (long_address, PASSWORD, "Cy"),
    ]:
        assert post("login", username=typed, password=password).json()["user"]["username"] == name
    wrong = [post("login", username=typed, password="guess") for typed in (HOME, "no@example.org")]
    assert [each.json()["code"] for each in wrong] == ["bad_credentials"] * 2

    twin = member("Di")
    assert post("login", username=HOME, password=PASSWORD).json()["code"] == "shared_address"
    User.objects.filter(pk=twin.pk).update(is_active=False)
    assert statuses(post, PASSWORD, HOME, "Di") == [200, 401]


def test_an_account_has_one_allowance_whatever_it_is_called(post):
    User.objects.filter(pk=member("Ada").pk).update(former_name_key="rude")
    spellings = ["Ada", HOME, HOME.upper(), "Rude"] * 3
    assert statuses(post, "guess", *spellings) == [401] * 10 + [429] * 2
    assert statuses(post, PASSWORD, HOME) == [429]
    nobody = ["no@example.org", "NO@example.org"] * 6
    assert statuses(post, "guess", *nobody) == [401] * 10 + [429] * 2


def test_an_account_at_the_same_address_buys_no_guesses_and_is_not_locked_out(post):
    member("Ada"), member("Eve", "a guess at Ada's")
    assert statuses(post, "a guess at Ada's", *[HOME] * 11) == [200] * 11
    assert statuses(post, PASSWORD, "Ada", HOME) == [429, 429]


def test_a_link_that_cannot_be_sent_is_refused_alike_for_anybody(post, settings):
    member("Ada")
    settings.CAN_SEND_MAIL = True
    working = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    for account in ("Ada", "Nobody"):
        answer = post("forgot", account=account)
        assert (answer.status_code, answer.json()["code"]) == (503, "mail_failed")

    settings.EMAIL_BACKEND = working
    for account in ("Ada", "Nobody"):
        typed = [account, account.upper()] * 2
        assert [post("forgot", account=each).status_code for each in typed] == [204] * 3 + [429]
    # Mail goes out in order, so Bo's shows that Ada has had all of hers.
    member("Bo", email="bo@example.org")
    assert [post("forgot", account=each).status_code for each in (HOME, "Bo")] == [204, 204]
    eventually(lambda: mail.outbox and mail.outbox[-1].to == ["bo@example.org"])
    assert len(mail.outbox) == 4
