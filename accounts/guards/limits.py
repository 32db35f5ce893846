"""Limits on rare things. They are counted in the database, so they hold across processes."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext_noop

from accounts import sql
from accounts.models import Counter
from accounts.refusals import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Limit(NamedTuple):
    refusal: str
    most: int
    seconds: int

    def key(self, who: object) -> str:
        return hashlib.sha256(repr((self, who)).encode()).hexdigest()

    def spend(self, who: object) -> None:
        spend([(self, who)])


# An address may be a classroom of 40.
ACCOUNTS_PER_ADDRESS = Limit(gettext_noop("Too many new accounts from your network."), 150, HOUR)
PASSWORDS_PER_PLACE = Limit(gettext_noop("Too many wrong passwords."), 10, 15 * MINUTE)
PASSWORDS_PER_ACCOUNT = Limit(gettext_noop("Too many wrong passwords for that account."), 50, HOUR)
PASSWORDS_PER_ADDRESS = Limit(
    gettext_noop("Too many wrong passwords from your network."), 200, 15 * MINUTE
)
MAILS_PER_ACCOUNT = Limit(gettext_noop("Too many reset links for that account."), 3, HOUR)
# By what was typed, whether or not it is anybody's. So this one can be told.
MAILS_PER_NAME = Limit(gettext_noop("Too many reset links were asked for that account."), 3, HOUR)
MAILS_PER_ADDRESS = Limit(gettext_noop("Too many reset links from your network."), 40, HOUR)
LINKS_PER_ACCOUNT = Limit(gettext_noop("Too many confirmation links."), 5, 24 * HOUR)
LINKS_PER_INBOX = Limit(gettext_noop("Too many confirmation links for that address."), 5, 24 * HOUR)
LINKS_PER_ADDRESS = Limit(gettext_noop("Too many confirmation links from your network."), 60, HOUR)
CODES_PER_VISITOR = Limit(gettext_noop("Too many wrong room codes."), 20, 10 * MINUTE)
CODES_PER_ADDRESS = Limit(
    gettext_noop("Too many wrong room codes from your network."), 120, 10 * MINUTE
)
DECK_CODES_PER_ADDRESS = Limit(
    gettext_noop("Too many wrong deck codes from your network."), 120, 10 * MINUTE
)
VERSIONS_PER_USER = Limit(gettext_noop("Too many new versions of your sets."), 120, HOUR)
SLOW_CHECKS_PER_USER = Limit(gettext_noop("Too many changes to large sets."), 100, 10 * MINUTE)
IMPORTS_PER_USER = Limit(gettext_noop("Too many imports."), 100, 10 * MINUTE)
IMPORTS_PER_ADDRESS = Limit(gettext_noop("Too many imports from your network."), 400, 10 * MINUTE)
SPREADSHEETS_PER_ADDRESS = Limit(
    gettext_noop("Too many downloads from your network."), 200, 10 * MINUTE
)
CHALLENGES_PER_USER = Limit(gettext_noop("Too many challenges and offers."), 1000, 24 * HOUR)
# These three hold against somebody who makes a new account for each challenge.
STRANGERS_PER_PLAYER = Limit(
    gettext_noop("Too many challenges to that player from your network."), 40, 24 * HOUR
)
GUESTS_PER_PLAYER = Limit(
    gettext_noop("Too many challenges to that player from guests on your network."), 10, 24 * HOUR
)
STRANGERS_PER_ADDRESS = Limit(gettext_noop("Too many challenges from your network."), 600, HOUR)
OFFERS_PER_ADDRESS = Limit(gettext_noop("Too many offers from your network."), 500, 24 * HOUR)
RETRIES_PER_USER = Limit(gettext_noop("Too many retries."), 60, 10 * MINUTE)
RETRIES_PER_ADDRESS = Limit(gettext_noop("Too many retries from your network."), 400, 10 * MINUTE)
REPORTS_PER_USER = Limit(gettext_noop("Too many reports."), 10, HOUR)
REPORTS_PER_ADDRESS = Limit(gettext_noop("Too many reports from your network."), 60, HOUR)
REVIEWS_PER_USER = Limit(gettext_noop("Too many new reviews."), 60, HOUR)
REVIEWS_PER_ADDRESS = Limit(gettext_noop("Too many new reviews from your network."), 400, HOUR)
FRIEND_REQUESTS_PER_PAIR = Limit(
    gettext_noop("You have asked that player often enough. They can still ask you."), 3, 30 * DAY
)
FRIEND_REQUESTS_PER_USER = Limit(gettext_noop("Too many friend requests."), 60, HOUR)
FRIEND_REQUESTS_PER_ADDRESS = Limit(
    gettext_noop("Too many friend requests from your network."), 1000, HOUR
)
TOURNAMENTS_PER_USER = Limit(gettext_noop("Too many new tournaments."), 30, DAY)
TOURNAMENTS_PER_ADDRESS = Limit(
    gettext_noop("Too many new tournaments from your network."), 100, DAY
)
# Entering, leaving, and all that an organiser does.
TOURNAMENT_CHANGES_PER_USER = Limit(gettext_noop("Too many changes to tournaments."), 600, HOUR)

Charge = tuple[Limit, object]


def check(charges: Sequence[Charge]) -> None:
    """Raises a Refusal if any of these is used up."""
    if settings.RATE_LIMITS and charges:
        by_key, now = _by_key(charges), int(time.time())
        keys = ", ".join(["%s"] * len(by_key))
        running = f"FROM accounts_counter WHERE key IN ({keys}) AND ends_at > %s"
        for key, used, ends_at in sql.select("key, used, ends_at", running, *by_key, now):
            if used >= by_key[key].most:
                raise _used_up(by_key[key], ends_at - now)


def spend(charges: Sequence[Charge]) -> None:
    """In one statement: on SQLite, every write holds up the moves."""
    if not (settings.RATE_LIMITS and charges):
        return
    check(charges)  # so that a flood of refusals writes nothing
    by_key, now = _by_key(charges), int(time.time())
    rows = [value for key, limit in by_key.items() for value in (key, now + limit.seconds)]
    with connection.cursor() as cursor:
        cursor.execute(_COUNT.format(", ".join(["(%s, 1, %s)"] * len(by_key))), [*rows, now, now])
        counted = cursor.fetchall()
    for key, used, ends_at in counted:
        if used > by_key[key].most:
            refund(charges)
            raise _used_up(by_key[key], ends_at - now)


def _used_up(limit: Limit, seconds_left: int) -> Refusal:
    return Refusal("rate_limited", limit.refusal, 1000 * max(1, seconds_left))


def refund(charges: Sequence[Charge]) -> None:
    if settings.RATE_LIMITS and charges:
        keys = list(_by_key(charges))
        locking = "FOR UPDATE" if connection.features.has_select_for_update else ""
        with connection.cursor() as cursor:
            cursor.execute(_REFUND.format(", ".join(["%s"] * len(keys)), locking), keys)


def _by_key(charges: Sequence[Charge]) -> dict[str, Limit]:
    return dict(sorted((limit.key(who), limit) for limit, who in charges))


_COUNT = """
    INSERT INTO accounts_counter AS c (key, used, ends_at) VALUES {}
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN c.ends_at > %s THEN c.used + 1 ELSE 1 END,
        ends_at = CASE WHEN c.ends_at > %s THEN c.ends_at ELSE excluded.ends_at END
    RETURNING key, used, ends_at
"""
# It locks in the order in which `spend` does.
_REFUND = """
    UPDATE accounts_counter SET used = used - 1
    WHERE key IN (SELECT key FROM accounts_counter WHERE key IN ({}) AND used > 0 ORDER BY key {})
"""


class Attempt:
    failed = False


@contextmanager
def counting_failures(charges: Sequence[Charge]) -> Iterator[Attempt]:
    """Pay first, and get it back unless `failed` is set: guesses sent at once all count."""
    attempt = Attempt()
    spend(charges)
    try:
        yield attempt
    finally:
        if not attempt.failed:
            refund(charges)


def forget_old() -> None:
    Counter.objects.filter(ends_at__lt=time.time()).delete()
