"""Starts each kind of server on loopback, empty or with an archive, and stops it afterwards."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from bench.speed import peer
from bench.speed.meter import Meter
from bench.speed.options import (
    BASELINES,
    PEER_POSTGRES,
    POSTGRES,
    SERVERS,
    SPLIT,
    SQLITE,
    UVICORN_POSTGRES,
    UVICORN_SQLITE,
    WITH_REDIS,
    Options,
)
from bench.speed.report import Row
from bench.speed.restored import RestoredSite, run_module
from tests.support.serve import ROOT, ServeProcess, clean_environment
from tests.support.services import Postgres, Redis

FIRST_RELEASE = "9526a49"

T = TypeVar("T")
Measure = Callable[[RestoredSite, Options], Coroutine[Any, Any, T]]


class Uvicorn(ServeProcess):
    def arguments(self) -> list[str]:
        flags = f"--port {self.port} --no-proxy-headers --no-access-log --backlog 2048"
        return [sys.executable, "-m", "uvicorn", *flags.split(), "battlecards.asgi:application"]


@contextmanager
def running(
    server: str,
    options: Options,
    stored: int = 0,
    *,
    limits: bool = False,
    core: int | None = None,
    processes: int = 1,
    filler: Sequence[str] = (),
    settings: Mapping[str, str] | None = None,
) -> Iterator[RestoredSite]:
    """Battlecards, on one core if that is given. `filler` is as for `fill_with`."""
    with ExitStack() as stack:
        variables, pids = _start_services(server, stack)
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="battlecards-bench-"))
        checkout = _first_release(Path(folder)) if server in BASELINES.values() else ROOT
        if stored:
            fill(folder, variables, stored)
        if filler:
            fill_with(folder, variables, filler)
        variables |= {"BATTLECARDS_PROXIES": "1", "BATTLECARDS_METRICS_TOKEN": "bench"}
        variables |= settings or {}
        variables["PYTHONPATH"] = str(checkout)
        if not limits:
            variables["BATTLECARDS_RATE_LIMITS"] = "off"
        prefix = [] if core is None else ["taskset", "--cpu-list", str(core)]
        command = (*prefix, sys.executable, checkout / "manage.py")
        kind: Any = Uvicorn if server in (UVICORN_SQLITE, UVICORN_POSTGRES) else ServeProcess
        ours = [
            stack.enter_context(_serving(kind(folder, command=command, **variables)))
            for _ in range(2 if server == SPLIT else processes)
        ]
        meter = _meter(options, server=[pid_of(one) for one in ours], **pids)
        meter.profile = options.profile and options.profile / server
        yield RestoredSite(ours, meter, checkout)


@contextmanager
def running_peer(server: str, options: Options) -> Iterator[peer.PeerSite]:
    with ExitStack() as stack:
        variables, pids = _start_services(server, stack)
        port, pid = stack.enter_context(peer.serving(variables))
        yield peer.PeerSite([port], _meter(options, server=[pid], **pids))


def on_one_stack(
    measure: Measure[T], options: Options, *, limits: bool = False
) -> list[tuple[str, T]]:
    """On SQLite, or on PostgreSQL if SQLite was left out. Each result has its server's name."""
    for server in options.among(SQLITE, POSTGRES):
        with running(server, options, limits=limits) as site:
            return [(SERVERS[server], site.run(measure(site, options)))]
    return []


def rows_on_one_stack(
    measure: Measure[Row], options: Options, *, limits: bool = False
) -> list[Row]:
    return [{"Server": name} | row for name, row in on_one_stack(measure, options, limits=limits)]


def fill(folder: str, variables: dict[str, str], matches: int) -> None:
    fill_with(folder, variables, ["bench.speed.archive", str(matches)])


def fill_with(folder: str, variables: dict[str, str], filler: Sequence[str]) -> None:
    """Migrate a new site, and run a module with its arguments on it."""
    environment = clean_environment(BATTLECARDS_DATA_DIR=folder, **variables)
    run_module(environment, "django", "migrate", "-v0")
    run_module(environment, *filler)


def _start_services(server: str, stack: ExitStack) -> tuple[dict[str, str], dict[str, list[int]]]:
    """The variables that name them, and their process ids."""
    print(f"Starting {SERVERS[server]}", file=sys.stderr)
    variables, pids = {}, {}
    if server in (*WITH_REDIS, PEER_POSTGRES):
        postgres = stack.push(Postgres()).start()  # in this order, an interrupted start is undone
        variables["DATABASE_URL"], pids["database"] = postgres.url, [postgres.process.pid]
    if server in WITH_REDIS:
        redis = stack.push(Redis()).start()
        variables["REDIS_URL"], pids["redis"] = redis.url, [redis.process.pid]
    return variables, pids


def _first_release(folder: Path) -> Path:
    checkout = folder / "first-release"
    checkout.mkdir()
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=checkout, check=True)
    return checkout


def pid_of(server: ServeProcess) -> int:
    assert server.process, "It has not been launched."
    return int(server.process.pid)


def _meter(options: Options, **pids: list[int]) -> Meter:
    if options.pids:
        print(f"Process ids: {pids}", file=sys.stderr)
    return Meter(**pids)


@contextmanager
def _serving(process: ServeProcess) -> Iterator[ServeProcess]:
    if isinstance(process, Uvicorn):
        run_module(process.environment, "django", "migrate", "-v0")
    process.launch()
    try:
        yield process.wait_until_up()
    except Exception:
        print("The server's log ends:", *process.log.splitlines()[-30:], sep="\n", file=sys.stderr)
        raise
    finally:
        process.kill()  # its data goes with it
