import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from rooms.lobby import admission
from rooms.realtime import limits
from tests.support.client import eventually


@pytest.fixture
def processes():
    return 2


@pytest.fixture
def no_refill(monkeypatch):
    monkeypatch.setattr(limits, "POINTS_PER_SECOND", 0.001)


@pytest.mark.any_stack
def test_too_many_calls_are_refused_and_then_the_socket_is_closed(site, no_refill):
    client = site.connect()
    for _ in range(250):
        client.send("look")
    assert [client.outcome() for _ in range(80)] == ["ok"] * 74 + ["rate_limited"] * 6
    assert client.close_code() == 4429


@pytest.mark.any_stack
def test_a_call_that_waits_as_long_as_it_was_told_is_let_in(site, monkeypatch):
    now = [limits.monotonic()]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    client, waits = site.connect(), 0
    while waits < 3:
        client.send("look")
        if wait_ms := client.answer()["ret"].get("retry_after_ms"):
            now[0] += wait_ms / 1000 + 1e-6
            waits += 1
            client.call("look")


def test_stored_moves_use_up_nothing(site, no_refill, playing):
    def calls_left(client):
        for _ in range(90):
            client.send("look")
        return [client.outcome() for _ in range(90)].count("ok")

    mover, idle = (site.connect(playing[0].sign_in) for _ in range(2))
    for ply in range(0, 8, 2):
        mover.call("end_turn", ply=ply)
        playing[1].call("end_turn", ply=ply + 1)
    assert calls_left(mover) == calls_left(idle) < 90


def test_a_flood_is_cut_off_and_disturbs_nobody(site, playing):
    flooder = site.connect()
    with suppress(ConnectionClosed):
        for _ in range(5000):
            flooder.socket.send("{}")
    assert flooder.close_code() in (4429, None)  # a reset may overtake the close frame
    assert len(flooder.received) < 1000
    assert playing[0].move() == 1


@pytest.mark.any_stack
def test_calls_sent_faster_than_they_are_answered_are_all_answered_in_order(site, settings):
    settings.RATE_LIMITS = False
    client = site.connect()
    for _ in range(400):
        client.send("campaign")
    assert [client.answer()["seq"] for _ in range(400)] == list(range(2, 402))


@pytest.mark.any_stack
def test_a_frame_may_not_be_nested_deeply_but_text_may_hold_brackets(playing):
    host, _ = playing
    assert host.refused("ping", a=json.loads("[" * 7 + "]" * 7)) == (400, "bad_request")
    assert host.call("say", text="[{" * 200) == {}


def test_a_users_sockets_are_counted_over_all_processes(site):
    first = site.player()
    tabs = [first, *(site.connect(first.sign_in) for _ in range(9))]
    for _ in range(2):
        site.run_jobs()
    extra = site.connect(hello=False)
    assert extra.refused("hello", token=first.token) == (429, "rate_limited")
    site.disconnect(tabs[-1])
    eventually(
        lambda: site.run_jobs() or extra.send("hello", token=first.token) or extra.outcome() == "ok"
    )


def test_an_addresss_sockets_are_counted_before_hello(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 6)
    for _ in range(6):
        site.connect(hello=False).call("ping")
    for _ in range(2):
        site.run_jobs()
    assert site.connect(hello=False).close_code() == 4429


def test_games_against_bots_are_limited_per_address(site, monkeypatch):
    monkeypatch.setattr(admission, "BOT_GAMES_PER_ADDRESS", 2)
    players = [site.player() for _ in range(3)]
    for player in players:
        player.call("create_room")
    for player in players[:2]:
        player.call("add_bot", level="easy")
    assert players[2].refused("add_bot", level="easy") == (429, "rate_limited")
    players[0].call("give_up")
    assert players[2].call("add_bot", level="easy")


@pytest.mark.parametrize("processes", [1])
def test_new_sockets_bring_no_new_allowance_but_matches_go_on(site, no_refill, playing):
    outcomes = []
    for _ in range(6):
        client = site.connect()
        for _ in range(70):
            client.send("leave_hall")
        outcomes += [client.outcome() for _ in range(70)]
    assert outcomes.count("ok") == 375 - 2  # the match took two calls to set up
    assert site.connect(playing[0].sign_in).move() == 1


@pytest.mark.parametrize("processes", [1])
def test_a_flooder_cannot_keep_coming_back(site, no_refill):
    for _ in range(3):
        client = site.connect()
        for _ in range(250):
            client.send("leave_hall")
        assert client.close_code() == 4429
    assert site.connect(hello=False).close_code() == 4429
