"""The processes on trial."""

import os
import resource
import signal
import sqlite3
import sys
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from subprocess import Popen
from typing import Any

import httpx
import psycopg

from bench.chaos import stored
from bench.chaos.record import Record
from tests.support.relay import Relay
from tests.support.serve import ROOT, ServeProcess
from tests.support.services import Postgres, Redis

# What PostgreSQL says when a table cannot grow. Rows that are only changed still find room.
_FULL = """
    CREATE OR REPLACE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN RAISE disk_full USING MESSAGE = ''No space left on device''; END';
    CREATE TRIGGER full_disk BEFORE INSERT ON matches_entry FOR EACH ROW EXECUTE FUNCTION no_space()
"""
LOG_ROOM_BYTES = 20_000


class Site:
    """Whatever it starts is ended by `cleanup`."""

    def __init__(self, cleanup: ExitStack, folder: Path, record: Record) -> None:
        self.cleanup = cleanup
        self.folder = folder
        self.record = record
        self.servers: list[ServeProcess] = []
        self.postgres: Postgres | None = None
        self.redis: Redis | None = None
        self.relay: Relay | None = None  # between the last server and PostgreSQL

    def open(self, cluster: bool, servers: int, sabotage: bool) -> None:
        variables = {"BATTLECARDS_RATE_LIMITS": "off", "PYTHONPATH": str(ROOT)}
        if cluster:
            self.postgres = self.cleanup.enter_context(Postgres())
            self.redis = self.cleanup.enter_context(Redis())
            variables |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        entry = ("-m", "bench.chaos.sabotage") if sabotage else (ROOT / "manage.py",)
        for number in range(1, servers + 1):
            if self.postgres and number == servers:
                self.relay = self.cleanup.enter_context(closing(Relay(self.postgres.url)))
                variables["DATABASE_URL"] = self.relay.url
            server = ServeProcess(self.folder, command=(sys.executable, *entry), **variables)
            self.cleanup.callback(server.launch().kill)
            self.servers.append(server)
        for server in self.servers:
            server.wait_until_up()

    def start(self, servers: Sequence[ServeProcess]) -> None:
        for server in servers:
            server.launch()
        for server in servers:
            server.wait_until_up()

    def kill(self, servers: Sequence[ServeProcess]) -> None:
        self._send(servers, signal.SIGKILL)
        for server in servers:
            _process(server).wait()

    def freeze(self, servers: Sequence[ServeProcess]) -> None:
        self._send(servers, signal.SIGSTOP)
        for server in servers:
            if _process(server).returncode is None:
                os.waitid(os.P_PID, _process(server).pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)

    def wake(self, servers: Sequence[ServeProcess]) -> None:
        self._send(servers, signal.SIGCONT)

    def terminate(self, servers: Sequence[ServeProcess]) -> None:
        for server in servers:
            self._expect_alive(server)
            if status := server.stop():
                self.record.crashes.append(f"{server.url} answered SIGTERM with status {status}")

    def reconnect(self) -> None:
        """As after a long silence on a network, the old connections are gone."""
        assert self.relay
        self.relay.unplug()
        self.relay.plugged = True
        self.relay.flowing.set()

    def fill_disk(self) -> None:
        if self.postgres:
            self.postgres.run(_FULL)
            return
        # No file may pass this size. SQLite's write-ahead log is past it, or soon will be.
        (server,) = self.servers
        _limit_files(server, server.log_path.stat().st_size + LOG_ROOM_BYTES)
        give_up_at = time.monotonic() + 20
        while self.health_of(server) == 200 and time.monotonic() < give_up_at:
            time.sleep(0.05)

    def free_disk(self) -> None:
        if self.postgres:
            self.postgres.run("DROP TRIGGER full_disk ON matches_entry")
        else:
            _limit_files(self.servers[0], resource.RLIM_INFINITY)

    def health_of(self, server: ServeProcess) -> int:
        return httpx.get(f"{server.url}/healthz", trust_env=False, verify=False).status_code

    def close(self) -> stored.Stored:
        """Stop the servers, and collect all that they wrote."""
        self.terminate(self.servers)
        self.record.logs = {server.log_path.name: server.log for server in self.servers}
        with self.connection() as connection:
            self.record.books = stored.read_books(connection)
            self.record.club.stored = stored.read_challenges(connection)
            self.record.cups.stored = stored.read_tournaments(connection)
            self.record.reviews.read(connection)
            return stored.read(connection, "postgresql" if self.postgres else "sqlite")

    def connection(self) -> AbstractContextManager[Any]:
        if self.postgres:
            return closing(psycopg.connect(self.postgres.url, autocommit=True))
        # Read-only, so that it leaves a killed server's write-ahead log for the next one.
        file = self.folder / "battlecards.sqlite3"
        return closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True))

    def _send(self, servers: Sequence[ServeProcess], number: signal.Signals) -> None:
        for server in servers:
            self._expect_alive(server)
            _process(server).send_signal(number)

    def _expect_alive(self, server: ServeProcess) -> None:
        if (status := _process(server).poll()) is not None:
            self.record.crashes.append(f"{server.url} ended by itself, with status {status}")


def _limit_files(server: ServeProcess, size: int) -> None:
    resource.prlimit(_process(server).pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def _process(server: ServeProcess) -> Popen[bytes]:
    process: Popen[bytes] | None = server.process
    assert process, "It has not been launched."
    return process
