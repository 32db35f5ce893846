"""Nobody hears of a move before its commit, and a failed commit loses or doubles nothing."""

import threading

import pytest
from django.db import OperationalError

from matches import recording
from matches.models import Entry, Match
from rooms.models import Clock
from rooms.play import log
from tests.support.client import PATIENCE, eventually, start_match


@pytest.fixture
def held_commit(monkeypatch):
    """Holds up commits until `release` is set, and records their sizes."""
    append, release, sizes = log.append, threading.Event(), []

    def slow(drafts, *times):
        sizes.append(len(drafts))
        release.wait(PATIENCE)
        return append(drafts, *times)

    monkeypatch.setattr(log, "append", slow)
    yield release, sizes
    release.set()


def moves_in_flight(site):
    return sum(match.busy.locked() for match in list(site.processes[0].matches.held.values()))


def fail(*_):
    raise OperationalError("the connection was lost")


def test_nobody_hears_of_a_move_until_it_is_committed(site, playing, held_commit):
    (host, guest), (release, sizes) = playing, held_commit
    tab = site.connect(host.sign_in)
    host.send("end_turn", ply=0)
    eventually(lambda: sizes)
    assert guest.heard("game_event") == tab.heard("game_event") == []
    release.set()
    assert host.outcome() == "ok"
    assert guest.reach(1)["turn"] == 1


@pytest.mark.parametrize("processes", [1])
def test_moves_that_wait_for_a_commit_share_the_next(site, held_commit):
    release, sizes = held_commit
    hosts = [site.player() for _ in range(4)]
    for host in hosts:
        start_match(host, site.player())
    hosts[0].send("end_turn", ply=0)
    eventually(lambda: sizes)
    for host in hosts[1:]:
        host.send("end_turn", ply=0)
    eventually(lambda: moves_in_flight(site) == 4)
    release.set()
    assert [host.outcome() for host in hosts] == ["ok"] * 4
    assert sizes == [1, 3]


def test_a_move_that_was_not_stored_gets_503_and_can_be_sent_again(playing, monkeypatch):
    host, guest = playing
    with monkeypatch.context() as patch:
        patch.setattr(log, "append", fail)
        assert host.refused("end_turn", ply=0) == (503, "unavailable")
    assert guest.call("look")["match"]["ply"] == 0
    assert host.call("end_turn", ply=0) == {"ply": 1}


def test_a_move_that_was_stored_despite_its_503_is_announced_and_not_doubled(playing, monkeypatch):
    host, guest = playing
    append = log.append
    with monkeypatch.context() as patch:
        patch.setattr(log, "append", lambda *args: fail(append(*args)))
        assert host.refused("end_turn", ply=0) == (503, "unavailable")
    assert host.refused("end_turn", ply=0) == (409, "stale_ply")
    assert host.reach(1)["turn"] == guest.reach(1)["turn"] == 1
    assert Entry.objects.count() == 1


def test_the_last_entry_and_the_result_are_stored_together_or_not_at_all(playing, monkeypatch):
    finish = recording.finish
    monkeypatch.setattr(recording, "finish", lambda *args: fail(finish(*args)))
    assert playing[0].refused("give_up") == (503, "unavailable")
    assert (Entry.objects.count(), Match.objects.get().result) == (0, None)


@pytest.mark.parametrize("processes", [1])
@pytest.mark.parametrize(
    ("fault", "code"), [(KeyError(), "server_error"), (OperationalError("deadlock"), "unavailable")]
)
def test_an_ending_that_fails_harms_no_other_match(site, held_commit, monkeypatch, fault, code):
    release, sizes = held_commit
    first, cursed, mover, loser, idle = hosts = [site.player() for _ in range(5)]
    for host in hosts:
        start_match(host, site.player(), options={"turn_seconds": 600})
    site.pass_time(100)
    deadline = Clock.objects.filter(match__public_id=idle.match["match"]).values_list("deadline")
    before, finish = deadline.get(), recording.finish
    bad = Match.objects.get(public_id=cursed.match["match"]).pk

    def finish_badly(match_id, *more):
        finish(match_id, *more)
        if match_id == bad:
            raise fault

    monkeypatch.setattr(recording, "finish", finish_badly)

    first.send("end_turn", ply=0)
    eventually(lambda: sizes)
    cursed.send("give_up")
    mover.send("end_turn", ply=0)
    loser.send("give_up")
    eventually(lambda: moves_in_flight(site) == 4)
    release.set()
    assert [host.outcome() for host in hosts[:4]] == ["ok", code, "ok", "ok"]
    site.run_jobs()
    assert deadline.get() == before
    assert cursed.move() == 1
