from random import Random

import psutil
import pytest

from tests.support.client import Client, eventually, play, sign_up, start_match
from tests.support.serve import START_PATIENCE, ServeProcess


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [c for c in children if running(c) and "spawn_main" in " ".join(c.cmdline())]


def running(process):
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


def test_more_than_one_worker_needs_postgresql_and_redis(tmp_path):
    result = ServeProcess(tmp_path).manage("serve", "--workers", "2")
    assert "DATABASE_URL and REDIS_URL" in result.stderr
    assert result.returncode == 1


@pytest.mark.cluster
def test_dead_workers_are_replaced_and_sigterm_sends_everybody_4503(launch):
    server = launch("--workers", "2").wait_until_up()
    eventually(lambda: server.log.count("Worker started") == 2, START_PATIENCE)
    players = [Client(server.url, sign_up(server.url)) for _ in range(2)]
    start_match(*players)
    play(players, Random(1), moves=6)
    for worker in workers(server):
        worker.kill()
    eventually(lambda: server.log.count("Worker started") == 4, START_PATIENCE)
    players = [Client(server.url, player.sign_in) for player in players]
    play(players, Random(1), moves=2)
    assert players[0].match["ply"] == 8
    replacements = workers(server)
    assert len(replacements) == 2
    assert server.stop() == 0
    assert [player.close_code() for player in players] == [4503, 4503]
    assert not any(map(running, replacements))
    assert "Traceback" not in server.log


@pytest.mark.cluster
def test_workers_do_not_outlive_a_killed_supervisor(launch):
    server = launch("--workers", "2").wait_until_up()
    orphans = workers(server)
    assert len(orphans) == 2
    server.kill()
    eventually(lambda: not any(map(running, orphans)))
