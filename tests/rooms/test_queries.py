"""What each step of a match asks of the database. A query costs about as much as a move."""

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
def counted(monkeypatch):
    statements, execute = [], CursorWrapper.execute

    def note(cursor, sql, params=None):
        statements.append(sql)
        return execute(cursor, sql, params)

    monkeypatch.setattr(CursorWrapper, "execute", note)
    counts = {}

    @contextmanager
    def step(name):
        statements.clear()
        yield
        on_server(asyncio.sleep(0.1))  # what follows the answer counts too
        counts[name] = [sql for sql in statements if not sql.startswith(("BEGIN", "CREATE TEMP"))]

    step.counts = counts
    return step


def test_a_whole_match_takes_few_queries(site, counted):
    sign_ins = [sign_up(site.url) for _ in range(2)]
    host = site.connect(sign_ins[0])
    with counted("hello"):
        guest = site.connect(sign_ins[1])
    with counted("create"):
        code = host.call("create_room", key="a")["code"]
    with counted("join and start"):
        guest.call("join_room", key="b", code=code)
    host.event("game_start")
    with counted("move"):
        host.move()
    with counted("drop"):
        site.disconnect(guest)
    with counted("come back"):
        guest = site.connect(sign_ins[1])
    with counted("end"):
        guest.call("give_up")
    with counted("leave"):
        guest.call("leave_room", key="c")
    with counted("leave last"):
        host.call("leave_room", key="d")
    with counted("close"):
        site.disconnect(host)
    for k, v in counted.counts.items():
        print("==", k, len(v))
        for s in v:
            import re

            print(
                "   ",
                re.sub(r"SELECT .*? FROM", "SELECT FROM", " ".join(s.replace('"', "").split()))[
                    :150
                ],
            )
