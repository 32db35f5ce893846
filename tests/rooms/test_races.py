"""Two processes on one database, on whichever stack the suite runs."""

import threading

import pytest

from matches.models import Entry, Match
from rooms.models import Member, Room
from rooms.play import log
from rooms.realtime.bus import Bus
from tests.support.client import start_match

ROUNDS = 5


@pytest.fixture
def processes():
    return 2


@pytest.fixture
def no_bus(monkeypatch):
    monkeypatch.setattr(Bus, "publish", lambda *_: None)


def at_once(clients, f, **args):
    for client in clients:
        client.send(f, **args)
    return sorted(client.outcome() for client in clients)


def test_one_of_two_people_gets_the_last_seat(site, pair):
    host = site.player()
    for _ in range(ROUNDS):
        code = host.call("create_room", start="host")["code"]
        assert at_once(pair, "join_room", code=code) == ["ok", "room_full"]
        host.call("close_room")


def test_two_tabs_make_one_room(site):
    first = site.player()
    tabs = [first, site.connect(first.sign_in)]
    for _ in range(ROUNDS):
        assert at_once(tabs, "create_room") == ["already_in_room", "ok"]
        assert Room.objects.count() == Member.objects.count() == 1
        first.call("leave_room")


def test_two_tabs_make_one_move(site, playing):
    tabs = [[player, site.connect(player.sign_in)] for player in playing[::-1]][::-1]
    assert tabs[0][0].url != tabs[0][1].url
    for ply in range(4):
        assert at_once(tabs[ply % 2], "end_turn", ply=ply) == ["ok", "stale_ply"]
    assert Entry.objects.count() == 4


def test_both_giving_up_is_one_result_and_both_pressing_rematch_one_match(playing):
    for played in range(1, ROUNDS + 1):
        assert at_once(playing, "give_up") == ["no_match", "ok"]
        assert playing[0].event("game_over") == playing[1].event("game_over")
        assert at_once(playing, "ready") == ["ok", "ok"]
        assert playing[0].event("game_start")["match"] == playing[1].event("game_start")["match"]
        assert (Match.objects.count(), Entry.objects.count()) == (played + 1, played)


def test_a_timeout_that_both_processes_see_is_logged_once(site, playing):
    site.pass_time(31)
    assert [player.reach(1)["clock"]["timeouts"] for player in playing] == [[1, 0], [1, 0]]
    assert Entry.objects.count() == 1


def test_a_resignation_against_the_last_timeout_gives_one_result(site, playing, monkeypatch):
    host, guest = playing
    for _ in range(10):
        site.pass_time(31)
    append, first = log.append, threading.Lock()

    def resign_meanwhile(drafts, *times):
        if first.acquire(blocking=False):
            guest.send("give_up")
        return append(drafts, *times)

    monkeypatch.setattr(log, "append", resign_meanwhile)
    site.pass_time(16)
    answer = guest.outcome()
    result = host.event("game_over")["result"]
    expected = {"ok": ([0], "gave_up"), "no_match": ([1], "timeouts")}[answer]
    assert (result["winners"], result["reason"]) == expected
    assert guest.event("game_over")["result"] == Match.objects.get().result == result
    assert Entry.objects.count() == 11


def test_a_process_asks_the_database_before_it_refuses(no_bus, pair):
    host, guest = pair
    guest.call("join_room", code=host.call("create_room")["code"])
    for ply in range(4):
        assert pair[ply % 2].call("end_turn", ply=ply) == {"ply": ply + 1}


def test_everything_arrives_in_order_without_the_bus(site, no_bus, pair):
    host, guest = pair
    start_match(host, guest)
    guest.reach(host.move())
    guest.move()
    guest.call("give_up")
    guest.call("leave_room")
    while not any(frame["e"] == "player_left" for frame in host.events):
        host.receive()
    assert [frame["e"] for frame in host.events if frame["e"] != "room_changed"] == [
        *("room_created", "player_joined", "game_event", "game_event", "game_event"),
        *("game_over", "player_left"),
    ]
    site.api("POST", "auth/logout/", {"refresh": guest.sign_in["refresh"]})
    assert guest.close_code() == 4401
