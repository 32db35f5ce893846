"""Running reports take turns: each plays one batch, and then goes to the back of the line."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.db import IntegrityError, transaction
from django.db.models import Case, F, QuerySet, Value, When
from django.utils import timezone

from decks.balance import batch, reports
from decks.models import BalanceReport

SLOTS = 2  # batches at once on the whole site
MOST_FAILURES = 3
LIMITS = batch.Limits()
_NO_LEASE = {"slot": None, "lease": None, "leased_until": None}


@dataclass(frozen=True)
class Turn:
    """A step for the job runner. Once its lease has gone to another, it can change nothing."""

    lease: int
    work: Callable[[], batch.Progress]

    def renew(self, until: int) -> bool:
        reports.drop_unwanted()
        return bool(_leased(self.lease).update(leased_until=until))

    def store(self, result: batch.Progress) -> None:
        self._end(
            state=BalanceReport.State.DONE if result.is_done else BalanceReport.State.RUNNING,
            games=result.games,
            outcomes=result.outcomes,
            cpu_seconds=result.cpu_seconds,
            failures=0,
            **({"findings": result.findings} if result.findings else {}),
        )

    def fail(self) -> None:
        last_try = When(failures__gte=MOST_FAILURES - 1, then=Value(BalanceReport.State.FAILED))
        self._end(state=Case(last_try, default=F("state")), failures=F("failures") + 1)

    def release(self) -> None:
        self._end()

    def _end(self, **changes: object) -> None:
        _leased(self.lease).update(waiting_since=timezone.now(), **_NO_LEASE, **changes)


def claim(now: int, until: int) -> Turn | None:
    """Leases the turn of the report that has waited longest, if the site has a slot free."""
    running = reports.running()
    if not running.exists():
        return None
    reports.drop_unwanted()
    running.filter(leased_until__lte=now).update(**_NO_LEASE)
    free = set(range(SLOTS)).difference(running.values_list("slot", flat=True))
    waiting = running.filter(slot=None)
    first = waiting.order_by("waiting_since").values_list("pk", flat=True).first()
    if first is None or not free:
        return None
    lease = secrets.randbits(62)
    try:
        with transaction.atomic():
            waiting.filter(pk=first).update(slot=min(free), lease=lease, leased_until=until)
    except IntegrityError:  # another process took the slot
        return None
    report = _leased(lease).select_related("version").first()
    if report is None:  # another process took the report, or it was cancelled
        return None
    task = report.version.content, report.version.digest, report.games_planned
    so_far = bytes(report.outcomes), report.cpu_seconds
    return Turn(lease, partial(batch.play, *task, *so_far, LIMITS))


def _leased(lease: int) -> QuerySet[BalanceReport]:
    return reports.running().filter(lease=lease)
