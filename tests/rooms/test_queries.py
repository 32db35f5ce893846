"""What each step of a match asks of the database. A query costs about as much CPU as a move."""

import asyncio
from contextlib import contextmanager

import pytest
from django.db.backends.utils import CursorWrapper

from rooms.realtime import periodic
from tests.support.client import sign_up
from tests.support.site import on_server


@pytest.fixture
def processes(monkeypatch):
    monkeypatch.setattr(periodic, "start", lambda jobs, tasks: None)
    return 1


@pytest.fixture
def at_most(monkeypatch):
    statements, execute = [], CursorWrapper.execute

    def note(cursor, sql, params=None):
        if sql.split()[0] not in ("BEGIN", "CREATE"):
            statements.append(sql)
        return execute(cursor, sql, params)

    monkeypatch.setattr(CursorWrapper, "execute", note)

    @contextmanager
    def step(queries):
        statements.clear()
        yield
        on_server(asyncio.sleep(0.1))  # what follows the answer counts too
        assert 0 < len(statements) <= queries, statements

    return step


def test_a_whole_match_takes_few_queries(site, at_most):
    sign_ins = [sign_up(site.url) for _ in range(2)]
    host = site.connect(sign_ins[0])
    with at_most(3):
        guest = site.connect(sign_ins[1])
    with at_most(6):
        code = host.call("create_room", key="a")["code"]
    with at_most(16):
        guest.call("join_room", key="b", code=code)
    host.event("game_start")
    with at_most(1):
        host.move()
    with at_most(5):
        site.disconnect(guest)
    with at_most(7):
        guest = site.connect(sign_ins[1])
    with at_most(8):
        guest.call("give_up")
    with at_most(7):
        guest.call("leave_room", key="c")
    with at_most(6):
        host.call("leave_room", key="d")
    with at_most(2):
        site.disconnect(host)
