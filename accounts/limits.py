"""Limits on rare things. They are counted in the database, so they hold across processes."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import F

from accounts.models import Counter

MINUTE, HOUR = 60, 3600


class TooManyError(Exception):
    def __init__(self, what: str, seconds: int) -> None:
        self.message = f"Too many {what}."
        self.seconds = max(1, seconds)
        super().__init__(self.message)


class Limit(NamedTuple):
    what: str
    most: int
    seconds: int

    def key(self, who: object) -> str:
        return hashlib.sha256(repr((self, who)).encode()).hexdigest()

    def check(self, who: object) -> None:
        if settings.RATE_LIMITS:
            now = int(time.time())
            counter = Counter.objects.filter(key=self.key(who), ends_at__gt=now).first()
            if counter and counter.used >= self.most:
                raise TooManyError(self.what, counter.ends_at - now)

    def spend(self, who: object) -> None:
        if not settings.RATE_LIMITS:
            return
        self.check(who)  # so that a flood of refusals writes nothing
        now = int(time.time())
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, [self.key(who), now + self.seconds, now, now])
            ((used, ends_at),) = cursor.fetchall()
        if used > self.most:
            raise TooManyError(self.what, ends_at - now)

    def refund(self, who: object) -> None:
        if settings.RATE_LIMITS:
            Counter.objects.filter(key=self.key(who), used__gt=0).update(used=F("used") - 1)


_COUNT = """
    INSERT INTO accounts_counter AS c (key, used, ends_at) VALUES (%s, 1, %s)
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN c.ends_at > %s THEN c.used + 1 ELSE 1 END,
        ends_at = CASE WHEN c.ends_at > %s THEN c.ends_at ELSE excluded.ends_at END
    RETURNING used, ends_at
"""

# An address may be a classroom of 40.
ACCOUNTS_PER_ADDRESS = Limit("new accounts from your network", 150, HOUR)
PASSWORDS_PER_PLACE = Limit("wrong passwords", 10, 15 * MINUTE)
PASSWORDS_PER_ACCOUNT = Limit("wrong passwords for that account", 50, HOUR)
PASSWORDS_PER_ADDRESS = Limit("wrong passwords from your network", 200, 15 * MINUTE)
MAILS_PER_ACCOUNT = Limit("reset links for that account", 3, HOUR)
MAILS_PER_ADDRESS = Limit("reset links from your network", 40, HOUR)
CODES_PER_VISITOR = Limit("wrong room codes", 20, 10 * MINUTE)
CODES_PER_ADDRESS = Limit("wrong room codes from your network", 120, 10 * MINUTE)
REPORTS_PER_USER = Limit("reports", 10, HOUR)
REPORTS_PER_ADDRESS = Limit("reports from your network", 60, HOUR)

Charge = tuple[Limit, object]


class Attempt:
    failed = False


@contextmanager
def counting_failures(charges: Sequence[Charge]) -> Iterator[Attempt]:
    """Pay first, and get it back unless `failed` is set: guesses sent at once all count."""
    attempt, paid = Attempt(), []
    try:
        for limit, who in charges:
            limit.spend(who)
            paid.append((limit, who))
        yield attempt
    finally:
        if not attempt.failed:
            for limit, who in paid:
                limit.refund(who)


def forget_old() -> None:
    Counter.objects.filter(ends_at__lt=time.time()).delete()
