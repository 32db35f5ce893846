"""Real processes, with a PostgreSQL and a Redis of their own to stop."""

import signal
from contextlib import closing
from random import Random

import httpx
import psycopg
import pytest

from tests.support.client import Client, eventually, play, sign_up, start_match
from tests.support.relay import Relay
from tests.support.services import Postgres, Redis

pytestmark = pytest.mark.cluster

WAITING_TO_APPEND = (
    "SELECT 1 FROM pg_locks WHERE relation = 'matches_entry'::regclass AND NOT granted"
)


@pytest.fixture
def postgres():
    with Postgres() as service:
        yield service


@pytest.fixture
def redis():
    with Redis() as service:
        yield service


@pytest.fixture
def stack(postgres, redis):
    return {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}


@pytest.fixture
def servers(launch):
    return [server.wait_until_up() for server in (launch(), launch())]


@pytest.fixture
def apart(servers):
    players = [Client(server.url, sign_up(server.url)) for server in servers]
    start_match(*players, options={"turn_seconds": 600})
    return players


def test_with_the_database_down_a_move_gets_503_and_is_later_played_once(postgres, servers, apart):
    host, guest = apart
    # A move that came after the crash might wait behind a heartbeat until its socket was closed.
    with closing(psycopg.connect(postgres.url)) as holder:
        holder.execute("LOCK matches_entry IN SHARE MODE")
        host.send("end_turn", ply=0)
        eventually(lambda: holder.execute(WAITING_TO_APPEND).fetchone())
        postgres.stop(signal.SIGQUIT)
    answer = host.answer()
    assert (answer["err"], answer["ret"]["code"]) == (503, "unavailable")
    assert httpx.get(f"{host.url}/healthz", trust_env=False, timeout=15).status_code == 503
    assert host.api("GET", "me/").json()["code"] == "unavailable"
    assert host.close_code() == guest.close_code() == 4503
    postgres.start()
    host, guest = (
        Client(s.wait_until_up().url, p.sign_in) for s, p in zip(servers, apart, strict=True)
    )
    eventually(lambda: host.send("end_turn", ply=0) or host.outcome() == "ok")
    assert host.refused("end_turn", ply=0) == (409, "stale_ply")
    assert guest.reach(1)["turn"] == 1
    assert guest.api("GET", f"matches/{guest.match['match']}/").json()["plies"] == 1
    assert all("Traceback" not in server.log for server in servers)


def test_a_process_that_is_cut_off_sends_its_players_to_another(postgres, launch):
    with closing(Relay(postgres.url)) as relay:
        well, cut_off = (s.wait_until_up() for s in (launch(), launch(DATABASE_URL=relay.url)))
        host, guest = (Client(server.url, sign_up(server.url)) for server in (cut_off, well))
        start_match(host, guest, options={"turn_seconds": 600})
        relay.flowing.clear()
        assert host.close_code() == 4503
        assert httpx.get(f"{cut_off.url}/healthz", trust_env=False).status_code == 503
        assert guest.event("clock_changed")["clock"]["remaining_ms"] > 598_000
        assert Client(well.url, host.sign_in).move() == 1


def test_a_match_across_processes_outlives_redis_and_one_of_them(redis, servers, apart):
    chance = Random(1)
    redis.stop()
    play(apart, chance, moves=2)
    redis.start()
    play(apart, chance, moves=4)
    assert "Redis is back" in servers[0].log

    servers[1].kill()
    host, guest = apart
    host.event("room_changed", lambda args: not args["room"]["seats"][1]["connected"])
    guest = Client(host.url, guest.sign_in)
    assert guest.match["ply"] == 6
    play([host, guest], chance)
    assert host.event("game_over") == guest.event("game_over")


def test_a_process_that_was_given_up_for_dead_brings_its_players_back(servers, apart):
    host, guest = apart
    servers[1].process.send_signal(signal.SIGSTOP)
    host.event("room_changed", lambda args: not args["room"]["seats"][1]["connected"])
    host.move()
    servers[1].process.send_signal(signal.SIGCONT)
    host.event("room_changed", lambda args: args["room"]["seats"][1]["connected"])
    guest.reach(1)
    assert guest.move() == 2
