import httpx
import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper
from django.db.models import F

from matches.models import Entry
from rooms.models import Clock, Presence, Process
from tests.support.client import PATIENCE, eventually, start_match


@pytest.fixture
def processes(monkeypatch):
    monkeypatch.setattr("rooms.realtime.health.CUT_OFF_CHECKS_ALONE", 3)
    return 1


def health(site):
    return httpx.get(f"{site.url}/healthz", trust_env=False, timeout=PATIENCE).status_code


def test_a_disk_with_room_for_a_heartbeat_but_not_for_a_move_is_full(site, playing, monkeypatch):
    execute = CursorWrapper.execute

    def fill_up(cursor, sql, params=None):
        if "INSERT INTO matches_entry" in sql or "INSERT INTO temp.drafts" in sql:
            raise OperationalError("database or disk is full")
        return execute(cursor, sql, params)

    assert health(site) == 200
    with monkeypatch.context() as patch:
        patch.setattr(CursorWrapper, "execute", fill_up)
        assert playing[0].refused("end_turn", ply=0) == (503, "unavailable")
        assert health(site) == 503
        assert [player.close_code() for player in playing] == [4503, 4503]
        assert health(site) == 503
        assert site.connect(hello=False).close_code() == 4503
    eventually(lambda: health(site) == 200)
    assert site.connect(playing[0].sign_in).move() == 1
    assert Entry.objects.count() == 1


def test_a_database_that_says_nothing_is_noticed_too(site, playing):
    with site.frozen():
        assert playing[0].close_code() == 4503
        assert health(site) == 503
    eventually(lambda: health(site) == 200)


def test_the_players_of_a_process_that_has_gone_silent_get_their_time_back(site, pair):
    host, guest = pair
    start_match(host, guest, options={"turn_seconds": 600})
    site.disconnect(host)
    now = site.processes[0].time.now
    silent = Process.objects.filter(pk=Process.objects.create(id=1, beat_at=now() + 60_000).pk)
    Presence.objects.create(process=1, visitor=host.sign_in["user"]["id"])
    with site.frozen():  # it stopped just before the deadline
        silent.update(beat_at=now() - 1600)
        Clock.objects.update(deadline=now() - 100)
        (match,) = site.processes[0].matches.held.values()
        match.deadline = now() - 100
    site.run_jobs()
    silent.update(beat_at=F("beat_at") - 2000)
    site.run_jobs()
    assert Entry.objects.count() == 0
    assert guest.call("look")["match"]["clock"]["remaining_ms"] > 590_000
