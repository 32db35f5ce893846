"""The scenario `slow` at a toy size, and the cause of its figures. No figure is judged here."""

import pytest
from django.db import connection
from django.db.backends.utils import CursorWrapper

from bench.speed import slow as filling
from bench.speed.meter import Meter
from bench.speed.options import Options
from bench.speed.restored import RestoredSite, run_module
from bench.speed.scenarios import slow
from bench.speed.site import run_loop
from rooms.models import Clock, SlowSeat

pytestmark = pytest.mark.slow

TINY = Options(
    slow=30, idle_seconds=0.01, matches=1, rounds=1, warm_up=0.01, interval=0.1, paced_seconds=0.1
)


def test_the_scenario_gives_a_row_for_each_figure(serve):
    run_module(serve.environment, *slow.filler(TINY, TINY.slow))
    site = RestoredSite([serve], Meter(server=[serve.process.pid]))
    figures = run_loop(slow.measure([site], TINY))[0]
    assert [len(windows) for windows in figures.values()] == [slow.IDLE_WINDOWS, 1, 1, 1]
    assert figures["Idle, server: MB"][0] > 0


def test_a_tenth_more_is_the_most_that_meets_the_goal():
    assert slow.row("Site", "MB", [100, 200], [105, 220]) == {
        "Site": "MB",
        "Without": "150.00",
        "With": "162.50",
        "Ratio (range)": "1.08 (1.05 to 1.10)",
        "Must": "165.00: met",
    }
    assert slow.row("Site", "MB", [100], [111])["Must"] == "110.00: **missed**"


def test_made_up_slow_matches_can_be_opened_and_wait_for_the_right_player(site):
    filling.fill(users=3, matches=30)
    watcher = site.connect()
    for clock in Clock.objects.select_related("match").order_by("pk")[:4]:
        match = watcher.call("open_match", match=clock.match.public_id)["match"]
        ids = [player["user_id"] for player in match["players"]]
        assert (match["ply"], ids[match["turn"]]) == (filling.PLIES, clock.on_turn)
        assert set(ids) == {seat.user_id for seat in SlowSeat.objects.filter(match=clock.pk)}
    assert Clock.objects.count() == 30


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's steps.")
def test_no_periodic_job_and_no_recovery_reads_every_slow_match(site, settings, monkeypatch):
    settings.CAN_SEND_MAIL, settings.SITE_URL = True, site.url
    matches, longest, execute = 2000, {}, CursorWrapper.execute
    filling.fill(users=200, matches=matches)

    def count_steps(cursor, sql, params=None):
        steps = []
        cursor.db.connection.set_progress_handler(lambda: steps.append(100), 100)
        try:
            return execute(cursor, sql, params)
        finally:
            longest[sql] = max(sum(steps), longest.get(sql, 0))

    monkeypatch.setattr(CursorWrapper, "execute", count_steps)
    site.restart()
    site.run_jobs()
    assert any(longest.values())
    assert [sql for sql, steps in longest.items() if steps > matches] == []
