"""The kinds of fault, and their seeded order."""

import signal
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from bench.chaos import between_rounds
from bench.chaos.crowd import Crowd
from bench.chaos.record import Fault, now
from bench.chaos.site import Site
from tests.support.serve import ServeProcess

BRIEF = (0.2, 1.5)
PAST_A_DEADLINE = (6.0, 7.0)
# A server with no players finds out once another sends it its own, after 3 s and their pause.
# By then it may be the only one left, and that one holds on to its players for 6 s more.
UNTIL_ALL_KNOW = (13.0, 14.0)
# Servers do not make up for a freeze of under 3 s: see docs/architecture.md.
NOTICEABLE = (3.2, 4.5)

# The range of seconds for which a fault lasts, in odd rounds and in even ones.
LENGTHS = {
    "kill_one": (BRIEF, PAST_A_DEADLINE),
    "kill_all": (BRIEF, PAST_A_DEADLINE),
    "freeze_one": (PAST_A_DEADLINE, PAST_A_DEADLINE),
    "kill_between_rounds": (BRIEF, BRIEF),
    "freeze_all": (PAST_A_DEADLINE, NOTICEABLE),
    "terminate": (BRIEF, BRIEF),
    "crowd_returns": (BRIEF, BRIEF),
    "cut_off_one": (PAST_A_DEADLINE, PAST_A_DEADLINE),
    "full_disk": (UNTIL_ALL_KNOW, UNTIL_ALL_KNOW),
    "restart_redis": (BRIEF, PAST_A_DEADLINE),
    "restart_postgres": (BRIEF, PAST_A_DEADLINE),
    "crash_postgres": (PAST_A_DEADLINE, BRIEF),
    "drop_sockets": ((0, 0), (0, 0)),
}
ON_SQLITE = (
    "kill_all",
    "kill_between_rounds",
    "freeze_all",
    "terminate",
    "crowd_returns",
    "full_disk",
    "drop_sockets",
)
NEVER_RENEW = ("restart_redis", "drop_sockets")


class Plan(NamedTuple):
    kind: str
    seconds: float
    server: int  # the victim, if the fault has one
    calm: float  # seconds of play before it


def schedule(seed: int, kinds: Sequence[str], servers: int, longest_calm: float) -> Iterator[Plan]:
    """Round after round, each with every kind once."""
    chance = Random(seed)
    for round_number in count():
        for kind in chance.sample(kinds, len(kinds)):
            seconds = chance.uniform(*LENGTHS[kind][round_number % 2])
            yield Plan(kind, seconds, chance.randrange(servers), chance.uniform(0.3, longest_calm))


class Steps(NamedTuple):
    strike: Callable[[], object]
    repair: Callable[[], object]
    outage: bool  # no server can take a move in between
    stranding: ServeProcess | None = None  # a server that leaves its players without a word
    unwell: Sequence[ServeProcess] = ()  # they run, and must say that they can store nothing


def inflict(plan: Plan, site: Site, crowd: Crowd) -> Fault:
    steps = _steps(plan, site, crowd)
    steps.strike()
    struck_at = now()
    stranded = crowd.names_on(steps.stranding) if steps.stranding else frozenset()
    if plan.kind in ("kill_one", "kill_all"):
        between_rounds.count_kill(site)
    time.sleep(plan.seconds)
    for server in steps.unwell:
        if (status := site.health_of(server)) != 503:
            site.record.denials.append(f"{plan.kind}: /healthz of {server.url} gave {status}")
        if names := crowd.names_on(server):
            site.record.denials.append(f"{plan.kind}: {server.url} still held {len(names)} players")
    lifted_at = now()
    steps.repair()
    renews = plan.kind not in NEVER_RENEW
    return Fault(plan.kind, struck_at, lifted_at, now(), steps.outage, renews, stranded)


def _steps(plan: Plan, site: Site, crowd: Crowd) -> Steps:
    victims = site.servers if plan.kind.endswith("_all") else [site.servers[plan.server]]
    everybody = len(victims) == len(site.servers)
    alone = None if everybody else victims[0]
    match plan.kind:
        case "kill_one" | "kill_all":
            return Steps(partial(site.kill, victims), partial(site.start, victims), everybody)
        case "kill_between_rounds":
            earlier = sum(fault.kind == plan.kind for fault in site.record.faults)
            stage = (between_rounds.PAIRING, between_rounds.UNCOUNTED)[earlier % 2]
            strike = partial(between_rounds.kill_in_one, site, stage)
            return Steps(strike, partial(site.start, site.servers), True)
        case "freeze_one" | "freeze_all":
            return Steps(
                partial(site.freeze, victims), partial(site.wake, victims), everybody, alone
            )
        case "terminate":
            return Steps(partial(site.terminate, victims), partial(site.start, victims), everybody)
        case "crowd_returns":
            return _restart_under_a_crowd(site, crowd)
        case "cut_off_one" if site.relay:
            last = site.servers[-1]
            return Steps(site.relay.flowing.clear, site.reconnect, False, last, [last])
        case "full_disk":
            return Steps(site.fill_disk, site.free_disk, True, unwell=site.servers)
        case "restart_redis" if site.redis:
            return Steps(partial(site.redis.stop, signal.SIGKILL), site.redis.start, False)
        case "restart_postgres" if site.postgres:
            return Steps(site.postgres.stop, site.postgres.start, True)
        case "crash_postgres" if site.postgres:
            return Steps(partial(site.postgres.stop, signal.SIGQUIT), site.postgres.start, True)
        case "drop_sockets":
            return Steps(crowd.drop_sockets, lambda: None, False)
    raise ValueError(f"This stack has no fault {plan.kind}.")


def _restart_under_a_crowd(site: Site, crowd: Crowd) -> Steps:
    def strike() -> None:
        crowd.run(crowd.rush.sit_down())
        site.terminate(site.servers)

    def repair() -> None:
        site.start(site.servers)
        crowd.run(crowd.rush.come_back())

    return Steps(strike, repair, outage=True)
