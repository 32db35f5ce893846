"""Starts each kind of server on loopback, empty or with an archive, and stops it afterwards."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from bench.speed import peer
from bench.speed.meter import Meter
from bench.speed.options import PEER_MEMORY, PEER_POSTGRES, POSTGRES, SERVERS, SPLIT, Options
from bench.speed.ours import OurSite
from bench.speed.site import Site
from tests.support.serve import ROOT, ServeProcess, clean_environment
from tests.support.services import Postgres, Redis, fresh_database


@contextmanager
def running(server: str, options: Options, stored: int = 0) -> Iterator[Site]:
    print(f"Starting {SERVERS[server]}", file=sys.stderr)
    with ExitStack() as stack:
        pids: dict[str, list[int]] = {}
        variables: dict[str, str] = {}
        if server in (POSTGRES, SPLIT, PEER_POSTGRES):
            postgres = stack.enter_context(Postgres())
            variables["DATABASE_URL"] = stack.enter_context(fresh_database(postgres.url))
            pids["database"] = [postgres.process.pid]
        if server in (POSTGRES, SPLIT):
            redis = stack.enter_context(Redis())
            variables["REDIS_URL"] = redis.url
            pids["redis"] = [redis.process.pid]

        site: Site
        if server in (PEER_MEMORY, PEER_POSTGRES):
            port, pid = stack.enter_context(peer.serving(variables))
            site = peer.PeerSite([port], Meter(server=[pid], **pids))
        else:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="battlecards-bench-"))
            if stored:
                fill(folder, variables, stored)
            count = 2 if server == SPLIT else 1
            ours = [stack.enter_context(_serving(folder, variables)) for _ in range(count)]
            meter = Meter(server=[one.process.pid for one in ours], **pids)
            meter.profile = options.profile and options.profile / server
            site = OurSite([one.port for one in ours], meter)
        if options.pids:
            print(f"Process ids: {site.meter.pids}", file=sys.stderr)
        yield site


def fill(folder: str, variables: dict[str, str], matches: int) -> None:
    site = {"BATTLECARDS_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "battlecards.settings"}
    environment = clean_environment(**site, **variables)
    for module in (["django", "migrate", "-v0"], ["bench.speed.archive", str(matches)]):
        subprocess.run([sys.executable, "-m", *module], env=environment, cwd=ROOT, check=True)


@contextmanager
def _serving(folder: str, variables: dict[str, str]) -> Iterator[ServeProcess]:
    process = ServeProcess(folder, BATTLECARDS_RATE_LIMITS="off", **variables).start()
    try:
        yield process
    except Exception:
        print("The server's log ends:", *process.log.splitlines()[-30:], sep="\n", file=sys.stderr)
        raise
    finally:
        process.stop()
