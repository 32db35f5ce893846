"""Starts each kind of server on loopback, empty or with an archive, and stops it afterwards."""

import sys
import tempfile
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from bench.speed import peer
from bench.speed.meter import Meter
from bench.speed.options import (
    PEER_MEMORY,
    PEER_POSTGRES,
    POSTGRES,
    SERVERS,
    SPLIT,
    SQLITE,
    Options,
)
from bench.speed.ours import OurSite
from bench.speed.report import Row
from bench.speed.restored import RestoredSite, run_module
from bench.speed.site import Site
from tests.support.serve import ROOT, ServeProcess, clean_environment
from tests.support.services import Postgres, Redis


@contextmanager
def running(
    server: str,
    options: Options,
    stored: int = 0,
    *,
    limits: bool = False,
    core: int | None = None,
) -> Iterator[RestoredSite]:
    """Battlecards, on one core if that is given."""
    with ExitStack() as stack:
        variables, pids = _start_services(server, stack)
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="battlecards-bench-"))
        if stored:
            fill(folder, variables, stored)
        variables["BATTLECARDS_PROXIES"] = "1"
        if not limits:
            variables["BATTLECARDS_RATE_LIMITS"] = "off"
        prefix = [] if core is None else ["taskset", "--cpu-list", str(core)]
        count = 2 if server == SPLIT else 1
        ours = [stack.enter_context(_serving(folder, variables, prefix)) for _ in range(count)]
        meter = _meter(options, server=[_pid(one) for one in ours], **pids)
        meter.profile = options.profile and options.profile / server
        yield RestoredSite([one.port for one in ours], meter, ours[0].environment)


@contextmanager
def running_by_protocol(server: str, options: Options) -> Iterator[Site]:
    """Battlecards or the peer, with players who sign up and start their matches themselves."""
    with ExitStack() as stack:
        if server in (PEER_MEMORY, PEER_POSTGRES):
            variables, pids = _start_services(server, stack)
            port, pid = stack.enter_context(peer.serving(variables))
            yield peer.PeerSite([port], _meter(options, server=[pid], **pids))
        else:
            site = stack.enter_context(running(server, options))
            yield OurSite(site.ports, site.meter)


def rows_on_one_stack(
    measure: Callable[[RestoredSite, Options], Coroutine[Any, Any, Row]],
    options: Options,
    *,
    limits: bool = False,
) -> list[Row]:
    """On SQLite, or on PostgreSQL if SQLite was left out."""
    for server in options.among(SQLITE, POSTGRES):
        with running(server, options, limits=limits) as site:
            return [{"Server": SERVERS[server]} | site.run(measure(site, options))]
    return []


def fill(folder: str, variables: dict[str, str], matches: int) -> None:
    environment = clean_environment(BATTLECARDS_DATA_DIR=folder, **variables)
    run_module(environment, "django", "migrate", "-v0")
    run_module(environment, "bench.speed.archive", str(matches))


def _start_services(server: str, stack: ExitStack) -> tuple[dict[str, str], dict[str, list[int]]]:
    """The variables that name them, and their process ids."""
    print(f"Starting {SERVERS[server]}", file=sys.stderr)
    variables, pids = {}, {}
    if server in (POSTGRES, SPLIT, PEER_POSTGRES):
        postgres = stack.push(Postgres()).start()  # in this order, an interrupted start is undone
        variables["DATABASE_URL"], pids["database"] = postgres.url, [postgres.process.pid]
    if server in (POSTGRES, SPLIT):
        redis = stack.push(Redis()).start()
        variables["REDIS_URL"], pids["redis"] = redis.url, [redis.process.pid]
    return variables, pids


def _pid(server: ServeProcess) -> int:
    assert server.process, "It has not been launched."
    return int(server.process.pid)


def _meter(options: Options, **pids: list[int]) -> Meter:
    if options.pids:
        print(f"Process ids: {pids}", file=sys.stderr)
    return Meter(**pids)


@contextmanager
def _serving(
    folder: str, variables: dict[str, str], prefix: Sequence[str]
) -> Iterator[ServeProcess]:
    command = (*prefix, sys.executable, ROOT / "manage.py")
    process = ServeProcess(folder, command=command, **variables).launch()
    try:
        yield process.wait_until_up()
    except Exception:
        print("The server's log ends:", *process.log.splitlines()[-30:], sep="\n", file=sys.stderr)
        raise
    finally:
        process.stop()
