import json

import pytest
from websockets.exceptions import InvalidStatus

from rooms import consumers
from rooms.calls import CALLS
from tests.support.client import sign_up


def test_an_unreadable_frame_is_refused_and_the_socket_stays_open(site):
    client = site.player()
    for frame, seq in [
        *((text, None) for text in ("", "{", "[]", "null", "7", '"ping"', "\0", "[" * 9000)),
        (b'{"seq": 1, "f": "ping"}', None),
        (b"", None),
        ('{"f": "ping"}', None),
        ('{"seq": true, "f": "ping"}', None),
        ('{"seq": 1e999, "f": "ping"}', None),
        ('{"seq": 1, "f": "\\ud800"}', None),
        ('{"seq": 2}', 2),
        ('{"seq": 3, "f": ["ping"]}', 3),
        ('{"seq": 4, "f": "ping", "args": []}', 4),
        ('{"seq": 5, "f": "hello", "args": {"token": 1}}', 5),
    ]:
        client.socket.send(frame)
        answer = client.answer()
        assert (answer["seq"], answer["err"], answer["ret"]["code"]) == (seq, 400, "bad_request")
    for name in ("fly", "__init__", "dispatch", "ping\0"):
        assert client.refused(name) == (404, "unknown_call")
    client.socket.send(json.dumps({"seq": 10**30, "f": "ping", "args": {"unknown": 1}}))
    assert client.answer() == {"seq": 10**30, "err": 0, "ret": {}}


def test_a_frame_over_16_kib_closes_the_socket(site):
    client = site.connect()
    client.socket.send('{"seq": 1, "f": "ping"}'.ljust(16 * 1024))
    assert client.outcome() == "ok"
    client.socket.send("é" * (8 * 1024 + 1))
    assert client.close_code() == 4413


def test_calls_about_a_room_need_a_user_and_then_a_room(site):
    visitor, user = site.connect(), site.player()
    assert visitor.greeting == {"user": None, "room": None, "match": None}
    for name in "leave_room close_room ready start_game unseat take_seat give_up end_turn".split():  # noqa: SIM905
        assert visitor.refused(name, ply=0, seat=0) == (401, "not_signed_in")
        assert user.refused(name, ply=0, seat=0) == (409, "not_in_room")
    assert visitor.refused("create_room") == (401, "not_signed_in")


def test_no_call_fails_on_arguments_of_the_wrong_kind(playing, settings):
    settings.RATE_LIMITS = False
    fields = ("token", "code", "name", "game", "options", "seat", "ply", "match", "level", "text")
    for name in CALLS.keys() - {"give_up"}:
        for value in (None, -1, 10**30, 1.5, True, "\0", [], {"\0": {}}):
            playing[1].send(name, **dict.fromkeys(fields, value))
            assert playing[1].answer()["err"] < 500, (name, value)
    assert playing[0].move() == 1


def test_a_socket_keeps_one_identity(site):
    ada, grace = sign_up(site.url), sign_up(site.url)
    client = site.connect()
    assert client.call("hello", token=ada["access"])["user"] == ada["user"]
    assert client.refused("hello", token=grace["access"]) == (400, "bad_request")
    assert client.call("hello")["user"] == ada["user"]


def test_a_socket_that_never_says_hello_is_closed(site, monkeypatch):
    monkeypatch.setattr(consumers, "HELLO_SECONDS", 1)
    polite, silent = site.connect(), site.connect(hello=False)
    assert silent.close_code() == 4408
    assert polite.call("ping") == {}


@pytest.mark.parametrize("processes", [1])
def test_only_the_sites_own_pages_and_programs_may_connect(site):
    assert site.connect(origin=site.url).call("ping") == {}
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            site.connect(origin=origin)
