"""Real PgBouncer, before a PostgreSQL whose own defaults are all wrong for us."""

import os
import shutil
from random import Random

import psycopg
import pytest

from tests.battlecards.storage.sites import refusal, run
from tests.deploy.programs import require
from tests.support.client import Client, play, sign_up, start_match
from tests.support.serve import ServeProcess
from tests.support.services import Postgres, Service

pytestmark = pytest.mark.cluster

CONFIG = """
[databases]
* = host=127.0.0.1 port={server} user=battlecards
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
default_pool_size = 40
server_round_robin = 1
"""
# What is in force for a lone statement, and in a transaction.
SHOW = """
from django.db import connection, transaction

def show():
    names = "synchronous_commit lock_timeout idle_in_transaction_session_timeout work_mem".split()
    with connection.cursor() as cursor:
        print(*(cursor.execute(f"SHOW {name}").fetchone()[0] for name in names))

show()
transaction.atomic(show)()
"""


class PgBouncer(Service):
    def __init__(self, postgres, mode):
        self.program = require("pgbouncer", "pgbouncer")
        super().__init__()
        self.url = f"postgres://battlecards@127.0.0.1:{self.port}/postgres"
        config = CONFIG.format(server=postgres.port, port=self.port, mode=mode)
        (self.folder / "config.ini").write_text(config)
        if os.geteuid() == 0:
            self.run_as = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")

    def command(self):
        return [self.program, "config.ini"]

    answers = Postgres.answers


@pytest.fixture
def postgres():
    with Postgres("synchronous_commit=off", "fsync=off") as service:
        yield service


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_the_site_runs_behind_it_with_its_own_settings(postgres, launch, tmp_path, mode):
    with PgBouncer(postgres, mode) as bouncer:
        servers = [launch(DATABASE_URL=bouncer.url) for _ in range(2)]
        players = [Client(s.wait_until_up().url, sign_up(s.url)) for s in servers]
        start_match(*players)
        play(players, Random(1))
        result = players[0].event("game_over")["result"]
        assert players[1].api("GET", "me/data/").json()["matches"][0]["result"] == result
        assert run(servers[0], SHOW) == "on 3s 2s 4MB\n" * 2
        backup = servers[0].manage("backup", tmp_path / "backups")
        if mode == "transaction":
            assert "BATTLECARDS_BACKUP_DATABASE_URL" in refusal(backup)
            direct = {"BATTLECARDS_BACKUP_DATABASE_URL": postgres.url}
            backup = servers[0].manage("backup", tmp_path / "backups", **direct)
        assert backup.returncode == 0, backup.stderr
        with psycopg.connect(bouncer.url) as neighbour:
            assert neighbour.execute("SHOW lock_timeout").fetchone() == ("0",)
            held = neighbour.execute("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'")
            assert held.fetchone() == (0,)
            for _ in range(40):  # as somebody's own pg_dump would, in one session after another
                neighbour.execute("SET search_path = ''", prepare=False)
                neighbour.commit()
        assert players[0].api("GET", "me/").is_success
        for server in servers:
            server.stop()
    logs = "".join(server.log for server in servers)
    assert (logs.count("Migrated the database"), "Traceback" in logs) == (1, False)


def test_options_in_the_url_add_to_ours(postgres, tmp_path):
    options = "?options=-c%20work_mem%3D8MB%20-c%20lock_timeout%3D0"
    site = ServeProcess(tmp_path, DATABASE_URL=postgres.url + options)
    assert run(site, SHOW) == "on 3s 2s 8MB\n" * 2
