import asyncio
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

import pytest
from django.db import transaction

from rooms.models import Room
from rooms.process import database, right_of_way
from tests.support.client import PATIENCE
from tests.support.site import loop, on_server


@pytest.fixture
def nodes():
    return 1


@pytest.fixture
def node(site):
    return site.nodes[0]


@pytest.fixture
def finish_move(node, monkeypatch):
    """A move is in flight until this is called, and others are willing to wait for it."""
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT_SECONDS", 4 * PATIENCE)
    move = ExitStack()

    async def on_the_loop(step, *args):
        step(*args)

    on_server(node.tasks.cancel())  # the pulse's queries would fill the lane
    on_server(on_the_loop(move.enter_context, node.right_of_way.taken()))
    yield lambda: on_server(on_the_loop(move.close))
    on_server(on_the_loop(move.close))


def in_lane(node, work):
    return asyncio.run_coroutine_threadsafe(node.database.run(work), loop)


def test_a_view_and_a_lane_wait_for_the_move_in_flight(site, node, finish_move):
    with ThreadPoolExecutor(1) as thread:
        view, job = thread.submit(site.api, "GET", "matches/"), in_lane(node, Room.objects.count)
        assert wait([view, job], timeout=0.5).done == set()
        finish_move()
        assert (view.result(PATIENCE).status_code, job.result(PATIENCE)) == (200, 0)


def test_they_do_not_wait_for_ever(site, finish_move, monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT_SECONDS", 0.01)
    assert site.api("GET", "matches/").status_code == 200


def test_a_transaction_under_way_does_not_wait(node, finish_move):
    def holding_locks():
        with transaction.atomic(), database.connection.execute_wrapper(node.right_of_way.give):
            return Room.objects.count()

    assert on_server(node.log_lane.run(holding_locks)) == 0


def test_a_lane_with_a_backlog_does_not_wait(node, finish_move, monkeypatch):
    monkeypatch.setattr(database, "BACKLOG", 0)
    assert in_lane(node, Room.objects.count).result(PATIENCE) == 0
