import pytest
from django.core.management import call_command

from rooms.mail import outbox
from tests.support.client import eventually
from tests.support.moderation import Staff
from tests.support.slow import start_slow

HOUR = 3600


@pytest.fixture
def processes():
    return 2


@pytest.fixture
def waiting(post, site):
    """Ada, and the match in which it has just become her turn."""
    ada = post.subscriber(turns=True)
    return ada, start_slow(site, ada, site.player("Bo"), turn_days=14)


def test_a_temporary_failure_is_tried_again_through_a_restart(post, waiting, site, smtp, caplog):
    smtp.stop()
    assert post.after(610) == []
    smtp.start()
    smtp.refusal, smtp.tries = 451, 0
    post.after(30)
    assert smtp.tries == 0
    post.after(31)
    assert smtp.tries == 1
    assert waiting[0].api("GET", "me/mail/").json()["failing"]
    assert "SMTPRecipientsRefused 451" in caplog.text
    assert "ada@" not in caplog.text
    site.restart()
    smtp.refusal = None
    assert post.subjects_after(301) == ["Your turn against Bo"]
    assert post.after(2 * HOUR) == []
    assert outbox.problem() == ""


@pytest.mark.parametrize(("code", "tries"), [(451, 7), (550, 1)])
def test_tries_come_to_an_end(post, waiting, smtp, code, tries):
    smtp.refusal, smtp.tries = code, 0
    for _ in range(tries + 1):
        post.after(7 * HOUR)
    assert smtp.tries == tries


def test_the_operator_sees_that_mail_fails(post, waiting, site, smtp, settings):
    smtp.refusal, settings.METRICS_TOKEN = 554, "token"
    post.after(610)
    metrics = site.api("GET", f"{site.url}/metrics", token="token").text
    assert "battlecards_mail_failing 1.0" in metrics
    assert "battlecards_mail_failures_total 1.0" in metrics
    assert "SMTPRecipientsRefused 554" in Staff().get("").text


def test_a_retry_says_nothing_that_is_no_longer_so(post, waiting, site, smtp):
    ada, match = waiting
    smtp.refusal = 451
    post.after(610)
    smtp.refusal = None
    visit = site.connect(ada.sign_in)
    visit.call("end_turn", match=match, ply=0)
    site.disconnect(visit)
    assert post.after(HOUR) == []


def test_a_hung_server_holds_up_no_move_and_no_other_process_sends_too(post, waiting, site, smtp):
    ada, match = waiting
    smtp.hangs, smtp.tries = True, 0
    site.pass_time(610)
    eventually(lambda: smtp.tries)
    site.pass_time(60)
    for _ in site.processes:
        assert site.connect(ada.sign_in).call("my_matches")["matches"]
    assert site.clients[-1].call("end_turn", match=match, ply=0)["ply"] == 1
    smtp.hangs = False
    assert len(post.after()) == smtp.tries == 1


def test_a_mail_whose_process_died_is_sent_by_another(post, waiting, site):
    with site.frozen():
        now = site.processes[0].time.now() + 610_000
        outbox.find_news(now)
        assert eventually(lambda: outbox.claim(now))
    assert post.after(610) == []
    assert post.subjects_after(301) == ["Your turn against Bo"]


def test_a_copy_at_another_address_notifies_nobody_until_it_is_told_to(post, waiting, settings):
    settings.SITE_URL = "http://copy.example.org"
    assert post.after(610) == []
    assert "resume_mail" in outbox.problem()
    call_command("resume_mail")
    assert post.subjects_after() == ["Your turn against Bo"]


def test_after_a_restore_only_what_is_new_is_told(post, waiting, site):
    outbox.start_afresh(site.processes[0].time.now())
    assert post.after(610) == []
    start_slow(site, waiting[0], site.player("Cy"))
    assert post.subjects_after(610) == ["Your turn against Cy"]
