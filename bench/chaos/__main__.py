"""`make chaos`: see docs/chaos.md."""

import resource
import shutil
import signal
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from bench.chaos import between_rounds, faults, report
from bench.chaos.crowd import Crowd
from bench.chaos.organiser import FORMATS
from bench.chaos.record import Record
from bench.chaos.rush import Rush
from bench.chaos.site import Site


def read_flags() -> Namespace:
    parser = ArgumentParser(prog="python -m bench.chaos", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1, help="fixes the faults' order and lengths (default: 1)")
    add("--faults", type=int, help="how many (default: four of each kind)")
    add("--matches", type=int, help="play on until this many have ended (default: 300)")
    add("--parties", type=int, help="matches at a time (default: 24)")
    add("--returning", type=int, help="further matches in `crowd_returns` (default: 500)")
    add("--short", action="store_true", help="each kind of fault once, at small sizes")
    add("--stack", choices=("cluster", "sqlite"), default="cluster")
    add("--servers", type=int, default=2, help="processes in the cluster (default: 2)")
    add("--only", choices=faults.LENGTHS, action="append", help="just this kind of fault")
    add("--sabotage", action="store_true", help="announce moves before they are stored")
    flags = parser.parse_args()

    possible = faults.ON_SQLITE if flags.stack == "sqlite" else tuple(faults.LENGTHS)
    flags.kinds = flags.only or possible
    if not set(flags.kinds) <= set(possible):
        parser.error(f"on SQLite, --only takes {', '.join(possible)}")
    rounds, matches, parties = (1, 12, 12) if flags.short else (4, 300, 24)
    for name, default, least, most in (
        ("faults", rounds * len(flags.kinds), 1, 10_000),
        ("matches", matches, 1, 100_000),
        ("parties", parties, 12, 400),
        ("returning", 50 if flags.short else 500, 1, 5000),
        ("servers", 2, 2, 8),
    ):
        if getattr(flags, name) is None:
            setattr(flags, name, default)
        if not least <= getattr(flags, name) <= most:
            parser.error(f"--{name} must be from {least} to {most}")
    return flags


def play(flags: Namespace, site: Site, crowd: Crowd, record: Record) -> None:
    if not crowd.wait_for_play("at the start"):
        return
    plans = faults.schedule(flags.seed, flags.kinds, len(site.servers), 1 if flags.short else 6)
    for number, plan in enumerate(islice(plans, flags.faults), 1):
        time.sleep(plan.calm)
        fault = f"{number}/{flags.faults} {plan.kind} for {plan.seconds:.1f} s"
        print(f"{time.strftime('%X')}  {fault}, {len(record.ended)} matches over", flush=True)
        record.faults.append(faults.inflict(plan, site, crowd))
        if not crowd.wait_for_play(f"after {fault}"):
            return
    crowd.wait_for("a request for a review", lambda: bool(record.reviews.asked))
    crowd.stop_asking_for_reviews()
    crowd.wait_for("a timeout", lambda: record.counts["timeouts announced"] > 0)
    crowd.wait_for_tournaments()
    while (ended := len(record.ended)) < flags.matches:
        if not crowd.wait_for("a match to end", lambda: len(record.ended) > ended):
            return


def least_to_mean_anything(flags: Namespace, record: Record) -> dict[str, int]:
    least = {
        "faults": flags.faults,
        "finished matches": flags.matches,
        "acknowledged moves": 10 * flags.matches,
        "moves sent again": 1,
        "timeouts": 1,
        "matches with a bot": 1,
        "rated matches": 1,
        "ledger rows": 1,
        "acknowledged slow moves": flags.matches,
        "slow clocks read at the end": 1,
        "challenges accepted": 1,
        "offers taken": 1,
        "challenges and offers cancelled": 1,
        **{f"tournaments played out: {name}": 1 for name in FORMATS},
        "series of several matches": 1,
        "byes": 1,
        "forfeits for not showing up": 1,
        "latecomers": 1,
        "withdrawals before the end of the run": 1,
        "acknowledged as ready": 1,
        "pairing events": 1,
        "reviews": 1,
        "retries": 1,
    }
    aimed = sum(fault.kind == "kill_between_rounds" for fault in record.faults)
    least |= {between_rounds.PAIRING: min(aimed, 1), between_rounds.UNCOUNTED: int(aimed > 1)}
    if any(fault.outage and fault.lifted_at - fault.struck_at >= 6000 for fault in record.faults):
        least["deadlines inside an outage"] = 1
    if "crash_postgres" in {fault.kind for fault in record.faults}:
        least["503 answers"] = 1
    return least


def main() -> int:
    flags = read_flags()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)  # so that the clean-up runs
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    began, record, passed = time.monotonic(), Record(), False
    folder = Path(tempfile.mkdtemp(prefix="battlecards-chaos-"))
    try:
        with ExitStack() as cleanup:
            site, cluster = Site(cleanup, folder, record), flags.stack == "cluster"
            site.open(cluster, flags.servers if cluster else 1, flags.sabotage)
            urls = [server.url for server in site.servers]
            rush = Rush(site.servers, flags.returning, record)
            with Crowd(urls, flags.parties, flags.seed, record, rush) as crowd:
                play(flags, site, crowd, record)
                crowd.go_home()
            stored = {k: match for k, match in site.close().items() if k not in record.bystanders}
        passed = report.judge(record, stored, least_to_mean_anything(flags, record))
    except KeyboardInterrupt:
        print("\nInterrupted.")
    finally:
        if passed:
            shutil.rmtree(folder)
        verdict = "Passed" if passed else f"FAILED (the servers' logs are in {folder})"
        print(f"\n{verdict}: seed {flags.seed}, {time.monotonic() - began:.0f} s")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
