"""Days on the clock, through outages and races."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest
from django.db import connection

from accounts.refusals import Refusal
from battlecards.storage.restored import void_live_matches
from games import catalog
from matches.models import Entry
from matches.options import options_for
from matches.verify import MisfitError, verify
from rooms.models import Clock
from rooms.play import log, slow
from tests.support.client import eventually
from tests.support.site import on_server
from tests.support.slow import DAY, ending, record, seconds_left, start_slow

TWO_PROCESSES = pytest.mark.parametrize("processes", [2])


def about(*seconds):
    return pytest.approx(list(seconds), abs=30)


@pytest.mark.parametrize(
    ("game", "given"),
    [
        *(("elemental", {"turn_days": days}) for days in (0, 15, 1.5, "1", True)),
        ("elemental", {"turn_days": 1, "turn_seconds": 30}),
        ("elemental", {"turn_days": 1, "best_of": 3}),
        ("elemental", {"turn_days": 1, "on_timeout": "bot"}),
        ("jinhua", {"turn_days": 1}),
    ],
)
def test_options_that_do_not_fit_are_refused(game, given):
    with pytest.raises(ValueError, match=r"turn_days|slow match"):
        options_for(catalog.latest(game), given)


def test_the_first_timeout_loses_and_its_log_verifies(site, pair):
    first, second = pair
    match = start_slow(site, *pair, turn_days=14)
    first.call("end_turn", match=match, ply=0)
    site.disconnect(second)
    site.pass_time(14 * DAY - 60)
    assert first.refused("claim_win", match=match) == (409, "opponent_present")
    assert seconds_left(first) == about(60)
    site.pass_time(61)
    assert ending(site, match) == ([0], "timeouts")
    assert site.api("GET", f"matches/{match}/replay/").json()["frames"][-1]["turn"] is None
    saved = site.api("GET", f"matches/{match}/log/").json()
    assert "seat 0 won" in verify(json.dumps(saved).encode())
    del saved["match"]["options"]["turn_days"]
    with pytest.raises(MisfitError, match="Entry 2 "):
        verify(json.dumps(saved).encode())


def test_a_rated_match_counts_only_if_both_have_moved(site):
    ann, bob = site.player("Ann"), site.player("Bob")
    unplayed, played = (start_slow(site, ann, bob, rated=True) for _ in range(2))
    for match in (unplayed, played):
        ann.call("end_turn", match=match, ply=0)
    bob.call("end_turn", match=played, ply=1)
    site.pass_time(DAY + 1)
    assert ending(site, unplayed) == ([], "voided")
    loser, winner = record(site, played)["players"]
    assert loser["rating_after"] < 1500 < winner["rating_after"]


def test_restarts_give_back_the_time_that_the_site_was_down_and_no_more(site, pair, match):
    site.pass_time(DAY - 100)
    for down_for in (2 * DAY, 0, 0, 600):
        site.restart(down_for)
    site.run_jobs()
    first, second = (site.connect(player.sign_in) for player in pair)
    assert seconds_left(first) == about(100)
    clock = first.call("open_match", match=match)["match"]["clock"]
    assert [clock["remaining_ms"] / 1000] == about(100)

    # Turns that begin afterwards are owed nothing.
    first.call("end_turn", match=match, ply=0)
    start_slow(site, first, second, turn_days=2)
    assert seconds_left(second) == about(DAY, 2 * DAY)
    now = site.processes[0].time.now()
    due = slow.turns().filter(due_at__gt=now, due_at__lte=now + DAY * 1000)
    assert [turn.ply for turn in due] == [1]
    site.pass_time(DAY - 60)
    assert ending(site, match) is None
    site.pass_time(61)
    assert ending(site, match) == ([0], "timeouts")


@TWO_PROCESSES
def test_a_freeze_of_all_processes_is_given_back_once(site, pair, match):
    first = pair[0]
    site.pass_time(DAY - 100)
    first.call("open_match", match=match)
    site.pass_time(2 * DAY, serving=False)
    assert [first.event("clock_changed")["clock"]["remaining_ms"] / 1000] == about(100)
    assert seconds_left(first) == about(100)


@TWO_PROCESSES
def test_nothing_is_given_back_while_another_process_serves(site, pair, match):
    site.pass_time(DAY - 100)
    on_server(site._stop_process())
    site.pass_time(50)
    site.start(1)
    assert 20 < seconds_left(pair[0])[0] < 50


def test_a_move_that_ends_an_outage_gives_its_opponent_one_turn(site, pair, match):
    with site.frozen():
        site.skipped_ms += 2 * DAY * 1000
        pair[0].send("end_turn", match=match, ply=0)
    assert pair[0].outcome() == "ok"
    site.run_jobs()
    assert seconds_left(pair[1]) == about(DAY)


def test_an_old_backup_makes_nobody_lose(site, pair, match):
    site.stop()
    assert void_live_matches() == 1
    site.start(1)
    site.pass_time(30 * DAY)
    assert ending(site, match) == ([], "voided")


@TWO_PROCESSES
@pytest.mark.parametrize("winner", ["move", "timeout"])
def test_a_move_against_its_deadline_has_one_winner(site, pair, match, winner, monkeypatch):
    """Each is worked out on its own process, and only then is either stored."""
    first = pair[0]
    mover, timer = site.processes
    assert first.url == site.urls[0]
    for player in pair:
        player.call("open_match", match=match)
    loser = timer if winner == "move" else mover
    both_ready, stored, append = Barrier(2, timeout=15), Event(), log.append

    def in_order(drafts, time, served_until):
        if not stored.is_set():
            both_ready.wait()
        if time is loser.time:
            assert stored.wait(15)
        try:
            return append(drafts, time, served_until)
        finally:
            stored.set()

    monkeypatch.setattr(log, "append", in_order)
    first.send("end_turn", match=match, ply=0)
    eventually(lambda: both_ready.n_waiting)
    Clock.objects.update(deadline=mover.time.now() - 5000)
    on_server(timer.jobs[0].run())
    assert first.outcome() == ("ok" if winner == "move" else "no_match")
    site.run_jobs()
    assert Entry.objects.count() == 1
    assert ending(site, match) == (None if winner == "move" else ([1], "timeouts"))
    assert first.reach(1)["turn"] == pair[1].reach(1)["turn"]


def test_of_several_starts_at_once_only_one_is_the_fiftieth(site, pair):
    popular, rivals = pair[0], [site.player() for _ in range(4)]
    matches = [start_slow(site, *pair) for _ in range(49)]
    together = Barrier(len(rivals))

    def start(rival):
        together.wait()
        try:
            return start_slow(site, rival, popular) and "ok"
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(rivals)) as pool:
        assert sorted(pool.map(start, rivals)) == ["ok", *["too_many_matches"] * 3]
    popular.call("give_up", match=matches[0])
    start_slow(site, *pair)
    assert len(popular.call("my_matches")["matches"]) == 50
