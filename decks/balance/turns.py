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
    # On SQLite live moves wait for this, so it makes few queries.
    in_line = reports.running().order_by("waiting_since")
    leases = list(in_line.values_list("pk", "slot", "leased_until"))
    if any(ends is not None and ends <= now for _, _, ends in leases):
        in_line.filter(leased_until__lte=now).update(**_NO_LEASE)
        return claim(now, until)
    free = set(range(SLOTS)).difference(slot for _, slot, _ in leases)
    first = next((pk for pk, slot, _ in leases if slot is None), None)
    if first is None or not free:
        return None
    lease = secrets.randbits(62)
    try:
        with transaction.atomic():
            waiting = reports.running().filter(pk=first, slot=None)
            waiting.update(slot=min(free), lease=lease, leased_until=until)
    except IntegrityError:  # another process took the slot
        return None
    fields = ("version__content", "version__digest", "games_planned", "outcomes", "cpu_seconds")
    found = _leased(lease).values_list(*fields).first()
    if found is None:  # another process took the report, or it was cancelled
        return None
    content, seed, planned, outcomes, spent = found
    return Turn(lease, partial(batch.play, content, seed, planned, bytes(outcomes), spent, LIMITS))


def _leased(lease: int) -> QuerySet[BalanceReport]:
    return reports.running().filter(lease=lease)
