"""Stored jobs take turns: each does one step, and then goes to the back of its line."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Case, F, QuerySet, Value, When
from django.utils import timezone

from matches.models import StoredJob

SLOTS = 2  # steps of one kind at once on the whole site
MOST_FAILURES = 3
_NO_LEASE = {"slot": None, "lease": None, "leased_until": None}


@dataclass(frozen=True)
class Turn:
    """A step for the job runner. Once its lease has gone to another, it can change nothing."""

    leased: QuerySet[Any]  # from `lease_first`
    work: Callable[[], Any]

    def renew(self, until: int) -> bool:
        return bool(self.leased.update(leased_until=until))

    def succeed(self, is_done: bool, **changes: object) -> None:
        state = StoredJob.State.DONE if is_done else StoredJob.State.RUNNING
        end_turn(self.leased, state=state, failures=0, **changes)

    def fail(self) -> None:
        last_try = When(failures__gte=MOST_FAILURES - 1, then=Value(StoredJob.State.FAILED))
        state = Case(last_try, default=F("state"))
        end_turn(self.leased, state=state, failures=F("failures") + 1)

    def release(self) -> None:
        end_turn(self.leased)


def end_turn(leased: QuerySet[Any], **changes: object) -> None:
    leased.update(waiting_since=timezone.now(), **_NO_LEASE, **changes)


def lease_first(line: QuerySet[Any], now: int, until: int) -> QuerySet[Any] | None:
    """Leases the turn of the job that has waited longest, if the site has a slot free.

    The answer finds that job for as long as the lease holds. It finds nothing if another process
    was quicker, or the job was cancelled.
    """
    # On SQLite live moves wait for this, so it makes few queries.
    leases = list(line.order_by("waiting_since").values_list("pk", "slot", "leased_until"))
    if any(ends is not None and ends <= now for _, _, ends in leases):
        line.filter(leased_until__lte=now).update(**_NO_LEASE)
        return lease_first(line, now, until)
    free = set(range(SLOTS)).difference(slot for _, slot, _ in leases)
    first = next((pk for pk, slot, _ in leases if slot is None), None)
    if first is None or not free:
        return None
    job: QuerySet[Any] = line.model.objects.filter(pk=first, state=StoredJob.State.RUNNING)
    lease = secrets.randbits(62)
    try:
        with transaction.atomic():
            job.filter(slot=None).update(slot=min(free), lease=lease, leased_until=until)
    except IntegrityError:  # another process took the slot
        return None
    return job.filter(lease=lease)
