"""Balance reports as stored jobs: who may start one, whose turn it is, and what they survive."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

import psutil
import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from accounts.models import SiteSettings
from decks.balance import batch, reports, turns
from decks.models import BalanceReport, SetVersion, StoredSet
from rooms.realtime import job_runner
from tests.support.balance import Designer, quick_reports, rest_the_runner, take_turn
from tests.support.client import PATIENCE, eventually
from tests.support.site import on_server


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    quick_reports(monkeypatch, games=4, batch_seconds=0, first_findings=2)


@pytest.fixture
def by_hand(monkeypatch):
    rest_the_runner(monkeypatch)


def workers():
    lower = psutil.Process().nice() + 1
    ours = psutil.Process().children(recursive=True)
    return [
        each
        for each in psutil.process_iter(["nice"])
        if each in ours and each.info["nice"] == lower
    ]


def test_a_report_shows_progress_and_then_stays_with_its_version(by_hand, site):
    ana = Designer(site.player("Ana"))
    assert ana.read() == {"name": "Pack", "latest_version": 1, "report": None, "running_for": None}
    assert ana.ask("POST").status_code == 202
    seen = []
    for _ in range(4):
        take_turn()
        report = ana.read()["report"]
        seen.append((report["state"], report["games"], bool(report["findings"])))
    assert seen == [("running", 1, 0), ("running", 2, 1), ("running", 3, 1), ("done", 4, 1)]
    assert turns.claim(0, 10) is None
    assert (ana.ask("POST").status_code, ana.ask("DELETE").status_code) == (200, 204)

    ana.publish(rules={"life": 6})
    assert (ana.read()["latest_version"], ana.read()["report"]) == (2, report)
    assert ana.ask("POST").json()["report"]["version"] == 2
    assert ana.read("?version=1")["report"] == report
    downloaded = ana.player.api("GET", "me/data/").json()["balance_reports"]
    assert [each["findings"] for each in downloaded] == [report["findings"], None]
    ana.ask("DELETE")
    assert ana.read()["report"] == report
    ana.player.api("DELETE", f"sets/{ana.id}/")
    assert not BalanceReport.objects.exists()


def test_a_user_has_one_report_at_a_time(by_hand, site):
    player = site.player("Ana")
    own = [Designer(player), Designer(player)]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda each: each.ask("POST"), own * 2))
    assert sorted(answer.status_code for answer in answers) == [202, 409, 409, 409]
    running = BalanceReport.objects.get()
    refusal = next(answer.json() for answer in answers if answer.status_code == 409)
    assert (refusal["code"], refusal["set"]) == ("report_running", running.version.set_id)
    (other,) = (each for each in own if each.id != refusal["set"])
    assert other.read()["running_for"] == {"id": refusal["set"], "name": "Pack"}
    version = SetVersion.objects.get(set=other.id)
    with pytest.raises(IntegrityError):
        BalanceReport.objects.create(owner=running.owner, version=version, games_planned=1)


def test_users_take_turns_in_two_slots_and_a_lapsed_turn_goes_to_another(by_hand, site):
    designers = [Designer(site.player(name)) for name in ("Ana", "Ben", "Cleo")]
    with CaptureQueriesContext(connection) as idle:
        assert turns.claim(0, 10) is None
    assert len(idle) == 1
    for each in designers:
        each.ask("POST")

    def games():
        return [each.read()["report"]["games"] for each in designers]

    for _ in range(4):
        take_turn()
    assert games() == [2, 1, 1]
    ben, cleo = turns.claim(0, 10), turns.claim(0, 10)
    assert turns.claim(9, 20) is None
    assert cleo.renew(30)
    late = ben.work()
    take_turn(now=10)
    take_turn(now=10)
    take_turn(now=10)
    assert not ben.renew(30)
    ben.store(late)
    assert games() == [3, 3, 1]


def test_a_report_stops_when_its_author_could_no_longer_start_it(by_hand, site, mod):
    ana = Designer(site.player("Ana"))
    own = StoredSet.objects.filter(pk=ana.id)
    causes = [
        lambda: ana.ask("DELETE"),
        lambda: own.update(state="taken_down"),
        lambda: SiteSettings(workshop=False).save(),
        lambda: mod.sanction(ana.player, "ban"),
    ]
    for cause in causes:
        assert ana.ask("POST").status_code == 202
        turn = turns.claim(0, 10)
        cause()
        site.run_jobs()
        assert not turn.renew(20)
        assert not BalanceReport.objects.exists()
        own.update(state="active")
        SiteSettings.objects.update(workshop=True)


def test_a_report_whose_steps_keep_failing_ends_and_can_be_started_again(by_hand, site):
    ana = Designer(site.player("Ana"))
    ana.ask("POST")
    turns.claim(0, 10).fail()
    take_turn()
    states = []
    while turn := turns.claim(0, 10):
        turn.fail()
        states.append(ana.read()["report"]["state"])
    assert states == ["running", "running", "failed"]
    assert ana.ask("POST").json()["report"]["games"] == 0


@pytest.mark.parametrize("processes", [2])
def test_a_restart_and_a_killed_worker_change_nothing_and_no_worker_is_left(site, monkeypatch):
    quick_reports(monkeypatch, games=10**6, batch_seconds=0)
    ana = Designer(site.player("Ana"))
    ana.ask("POST")
    report = BalanceReport.objects.select_related("version").get()

    def goes_on():
        before = reports.running().get().games
        site.run_jobs()
        eventually(lambda: reports.running().get().games > before + 1)

    goes_on()
    for worker in workers():
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    goes_on()
    site.restart()
    goes_on()
    reports.running().update(games_planned=1)  # so that it ends with its next step
    eventually(lambda: not reports.running().exists() and not workers())
    version, at_once = report.version, batch.Limits(batch_seconds=600)
    report.refresh_from_db()
    whole = batch.play(version.content, version.digest, report.games, b"", 0, at_once)
    assert (report.state, report.findings) == ("done", whole.findings)


def test_cancelling_ends_the_worker_in_the_middle_of_its_step(site, monkeypatch):
    quick_reports(monkeypatch, games=10**6, batch_seconds=600)
    monkeypatch.setattr(job_runner, "RENEW_SECONDS", 0.1)
    ana = Designer(site.player("Ana"))
    ana.ask("POST")
    site.run_jobs()
    eventually(workers)
    ana.ask("DELETE")
    eventually(lambda: not workers())


def test_a_process_that_stops_while_it_claims_a_step_hands_it_back(site, monkeypatch):
    claimed, cancelled, turn = Event(), Event(), turns.Turn

    def held_up(*args):
        claimed.set()
        cancelled.wait(PATIENCE)
        return turn(*args)

    monkeypatch.setattr(turns, "Turn", held_up)
    Designer(site.player("Ana")).ask("POST")
    assert claimed.wait(PATIENCE)
    for process in site.processes:
        on_server(process.tasks.cancel())  # as stopping does, at the worst moment
    cancelled.set()
    site.stop()
    assert BalanceReport.objects.get().lease is None
