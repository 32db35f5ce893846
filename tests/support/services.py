"""Real PostgreSQL and Redis on free loopback ports, in a folder that is thrown away."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis

from tests.support.serve import free_port


def find_program(name):
    """Debian keeps most of PostgreSQL's programs off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda p: p.parts[-3])
    found = debian[-1] if debian else shutil.which(name)
    if not found:
        sys.exit(
            f"{name} is missing. Install Debian's postgresql and redis-server, or conda-forge's."
        )
    return str(found)


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="battlecards-service-"))
        self.run_as = {}
        self.process = None

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, cwd=self.folder, **self.run_as
            )
        give_up_at = time.monotonic() + 60
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                self.stop()
                raise RuntimeError(f"{self.command()[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        return self

    def stop(self, stop_signal=None):
        if self.process:
            self.process.send_signal(stop_signal or self.stop_signal)
            self.process.wait(60)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Postgres(Service):
    """With its default, durable settings unless told otherwise. `stop(SIGQUIT)` is a crash."""

    stop_signal = signal.SIGINT

    def __init__(self, *settings, auth="trust"):
        """`auth` is for roles other than `battlecards`."""
        super().__init__()
        self.settings = settings
        self.url = f"postgres://battlecards@127.0.0.1:{self.port}/postgres"
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self.run_as = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
        flags = "-D data -U battlecards --auth=trust --encoding=UTF8 --no-locale --no-sync"
        subprocess.run(
            [find_program("initdb"), *flags.split()],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.run_as,
        )
        rules = f"host all battlecards 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 {auth}\n"
        (self.folder / "data/pg_hba.conf").write_text(rules)

    def run(self, *statements):
        with psycopg.connect(self.url, autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def command(self):
        flags = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -N 200"
        return [find_program("postgres"), *flags.split(), *(f"--{s}" for s in self.settings)]

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return [find_program("redis-server"), *flags]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url, retry=None) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


@contextmanager
def fresh_database(server_url, template="template1"):
    """The URL of a new database on that PostgreSQL server, by default an empty one."""
    name = f"battlecards_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(server_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    # Runs a command, such as pytest, with both services at hand.
    # Emptying every table after every test is slow with fsync. Tests that crash it have their own.
    with Postgres("fsync=off") as postgres, Redis() as redis:
        urls = {"TEST_DATABASE_URL": postgres.url, "TEST_REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
