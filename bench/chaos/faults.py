"""The kinds of fault, and their seeded order."""

import signal
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from bench.chaos.record import Fault, now
from bench.chaos.site import Site

BRIEF = (0.2, 1.5)
PAST_A_DEADLINE = (6.0, 7.0)
# Servers do not make up for a freeze of under 3 s: see docs/architecture.md.
NOTICEABLE = (3.2, 4.5)

# The range of seconds for which a fault lasts, in odd rounds and in even ones.
LENGTHS = {
    "kill_one": (BRIEF, PAST_A_DEADLINE),
    "kill_all": (BRIEF, PAST_A_DEADLINE),
    "freeze_one": (PAST_A_DEADLINE, PAST_A_DEADLINE),
    "freeze_all": (PAST_A_DEADLINE, NOTICEABLE),
    "terminate": (BRIEF, BRIEF),
    "restart_redis": (BRIEF, PAST_A_DEADLINE),
    "restart_postgres": (BRIEF, PAST_A_DEADLINE),
    "crash_postgres": (PAST_A_DEADLINE, BRIEF),
    "drop_sockets": ((0, 0), (0, 0)),
}
ON_SQLITE = ("kill_all", "freeze_all", "terminate", "drop_sockets")
NEVER_RENEW = ("freeze_one", "restart_redis", "drop_sockets")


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


def inflict(plan: Plan, site: Site, drop_sockets: Callable[[], None]) -> Fault:
    strike, repair, outage = _steps(plan, site, drop_sockets)
    strike()
    struck_at = now()
    time.sleep(plan.seconds)
    lifted_at = now()
    repair()
    return Fault(plan.kind, struck_at, lifted_at, now(), outage, plan.kind not in NEVER_RENEW)


def _steps(
    plan: Plan, site: Site, drop_sockets: Callable[[], None]
) -> tuple[Callable[[], object], Callable[[], object], bool]:
    """How to strike, how to repair, and whether no server can take a move in between."""
    victims = site.servers if plan.kind.endswith("_all") else [site.servers[plan.server]]
    everybody = len(victims) == len(site.servers)
    match plan.kind:
        case "kill_one" | "kill_all":
            return partial(site.kill, victims), partial(site.start, victims), everybody
        case "freeze_one" | "freeze_all":
            return partial(site.freeze, victims), partial(site.wake, victims), everybody
        case "terminate":
            return partial(site.terminate, victims), partial(site.start, victims), everybody
        case "restart_redis" if site.redis:
            return partial(site.redis.stop, signal.SIGKILL), site.redis.start, False
        case "restart_postgres" if site.postgres:
            return site.postgres.stop, site.postgres.start, True
        case "crash_postgres" if site.postgres:
            return partial(site.postgres.stop, signal.SIGQUIT), site.postgres.start, True
        case "drop_sockets":
            return drop_sockets, lambda: None, False
    raise ValueError(f"This stack has no fault {plan.kind}.")
