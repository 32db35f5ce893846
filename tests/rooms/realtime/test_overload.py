"""A process with more work than it can do."""

import asyncio
import threading
import time
from contextlib import contextmanager

import pytest
from daphne.server import twisted_loop as loop

from matches.models import Entry
from rooms import consumers
from rooms.models import Room
from rooms.realtime import metrics, overload
from tests.support.client import PATIENCE, eventually, sign_up, start_match

TURN = 600


@pytest.fixture
def processes(monkeypatch):
    monkeypatch.setattr(overload, "HELLOS_AT_ONCE", 1)
    monkeypatch.setattr(overload, "CALLS_AT_ONCE", 1)
    return 1


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(overload, "WAIT_SECONDS", 0.05)


@pytest.fixture
def timed(pair):
    start_match(*pair, options={"turn_seconds": TURN})
    return pair


@contextmanager
def all_places_taken(site, priority):
    taken, done = threading.Event(), asyncio.Event()

    async def hold():
        async with site.processes[0].overload.admit(priority, asyncio.Event().wait):
            taken.set()
            await done.wait()

    holding = asyncio.run_coroutine_threadsafe(hold(), loop)
    assert taken.wait(PATIENCE)
    try:
        yield
    finally:
        loop.call_soon_threadsafe(done.set)
        holding.result(PATIENCE)


def knock(site, player):
    """Try to come back, and be told when to try again."""
    outside = site.connect(player.sign_in, hello=False)
    outside.send("hello", token=player.token)
    answer = outside.answer()
    assert (answer["err"], answer["ret"]["code"]) == (503, "busy")
    assert 1000 <= answer["ret"]["retry_after_ms"] <= 4000
    return outside


def test_catching_up_gives_way_to_other_calls_and_to_a_crowd(site, timed, monkeypatch):
    calls = ("status", "moves", "recent_chat")
    with all_places_taken(site, overload.Priority.USUAL):
        assert {timed[0].refused(name) for name in calls} == {(503, "busy")}
    monkeypatch.setattr(overload, "CROWD_SECONDS", 600)
    monkeypatch.setattr(overload, "CROWD_HELLOS", 4)  # the two players have said two
    site.connect()
    site.connect()
    assert {timed[0].refused(name) for name in calls} == {(503, "busy")}
    assert timed[0].call("look")["room"]
    monkeypatch.setattr(overload, "CROWD_SECONDS", 0)
    assert timed[0].call("status")["user"]["username"] == timed[0].name


def test_a_call_that_waits_too_long_is_refused_and_moves_do_not_wait(site, timed, impatient):
    newcomer = site.player()
    with all_places_taken(site, overload.Priority.USUAL):
        assert newcomer.refused("create_room") == (503, "busy")
        assert timed[0].move() == 1
        assert newcomer.call("ping") == {}
        assert site.connect(timed[1].sign_in).match["ply"] == 1
    assert Room.objects.count() == 1
    newcomer.call("create_room")


def test_calls_that_wait_keep_their_order(site, monkeypatch):
    monkeypatch.setattr(overload, "WAIT_SECONDS", PATIENCE)
    player, calls = site.player(), ["create_room", *["ping"] * 15, "leave_room"]
    with all_places_taken(site, overload.Priority.USUAL):
        for name in calls:
            player.send(name)
        time.sleep(0.2)
    answers = [player.answer() for _ in calls]
    assert [(each["seq"], each["err"]) for each in answers] == [(n, 0) for n in range(2, 19)]


def test_the_work_of_a_client_that_has_gone_is_dropped(site, monkeypatch):
    monkeypatch.setattr(overload, "WAIT_SECONDS", 10 * PATIENCE)
    gone, staying = site.player(), site.player()
    with all_places_taken(site, overload.Priority.USUAL):
        for name in ("create_room", "ping", "create_room"):
            gone.send(name)
        staying.send("create_room")
        site.disconnect(gone)
    assert staying.outcome() == "ok"
    assert Room.objects.get().host.username == staying.name


def test_a_client_that_is_told_to_wait_keeps_its_socket(site, impatient, monkeypatch):
    player = site.player()
    monkeypatch.setattr(consumers, "HELLO_SECONDS", 2)
    with all_places_taken(site, overload.Priority.HELLO):
        outside = knock(site, player)
        for _ in range(5):
            time.sleep(0.5)
            assert outside.refused("hello", token=player.token) == (503, "busy")
    assert outside.call("hello", token=player.token)["user"]["username"] == player.name


def test_a_process_that_falls_behind_plays_on_but_begins_no_more(site, timed, monkeypatch):
    newcomer = site.player()
    with monkeypatch.context() as patch:
        patch.setattr(metrics, "BEHIND_SECONDS", -1)
        eventually(lambda: site.processes[0].metrics.falling_behind)
        for name in ("create_room", "queue"):
            assert newcomer.refused(name) == (503, "busy")
        assert site.connect(timed[0].sign_in).move() == 1
    eventually(lambda: not site.processes[0].metrics.falling_behind)
    newcomer.call("create_room")


@pytest.mark.parametrize("old_link_is_missed", [True, False])
def test_the_clock_of_a_player_who_is_kept_out_does_not_run(
    site, timed, impatient, old_link_is_missed
):
    host, guest = timed
    site.pass_time(TURN - 20)
    if old_link_is_missed:
        site.disconnect(host)
    with all_places_taken(site, overload.Priority.HELLO):
        knock(site, host)
        assert guest.event("clock_changed")["clock"]["remaining_ms"] > (TURN - 20) * 1000
    site.pass_time(TURN - 40)
    assert Entry.objects.count() == 0
    site.pass_time(60)
    assert guest.reach(1)["clock"]["timeouts"] == [1, 0]


@pytest.mark.parametrize("past", ["none", "was kept out", "opponent left"])
def test_the_clock_of_a_player_who_is_inside_still_runs(site, timed, impatient, past):
    stranger, (host, guest) = site.player(), timed
    if past == "was kept out":
        with all_places_taken(site, overload.Priority.HELLO):
            knock(site, host)
        site.run_jobs()
    elif past == "opponent left":
        site.disconnect(guest)
    site.pass_time(TURN - 20)
    with all_places_taken(site, overload.Priority.HELLO):
        knock(site, stranger)
        site.run_jobs()
    site.pass_time(30)
    assert host.reach(1)["clock"]["timeouts"] == [1, 0]


def test_a_player_who_has_just_joined_the_line_is_spared(site, timed, monkeypatch):
    monkeypatch.setattr(overload, "SLOW_ENTRY_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(overload, "WAIT_SECONDS", 10 * PATIENCE)
    site.pass_time(TURN - 20)
    with all_places_taken(site, overload.Priority.HELLO):
        site.connect(hello=False).send("hello", token=timed[0].token)
        assert timed[1].event("clock_changed")["clock"]["remaining_ms"] > (TURN - 20) * 1000


def test_a_slow_entry_spares_those_whom_the_process_has_not_yet_seen(site, timed, monkeypatch):
    host, guest = timed
    site.pass_time(TURN - 20)
    site.disconnect(host)
    monkeypatch.setattr(overload, "SLOW_ENTRY_SECONDS", 0)
    site.connect(sign_up(site.url))
    assert guest.event("clock_changed")["clock"]["remaining_ms"] > (TURN - 20) * 1000


@pytest.mark.parametrize(("away", "outcome"), [(50, "opponent_present"), (70, "ok")])
def test_only_an_absence_that_owes_nothing_to_an_overload_can_be_claimed(
    site, timed, impatient, away, outcome
):
    host, guest = timed
    site.disconnect(host)
    site.pass_time(away)
    with all_places_taken(site, overload.Priority.HELLO):
        knock(site, host)
        site.run_jobs()
        site.pass_time(15)
        guest.send("claim_win")
        assert guest.outcome() == outcome
