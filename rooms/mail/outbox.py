"""The database says which mailbox is due, and leases it to the one process that sends to it."""

import logging
from typing import NamedTuple

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import translation

from accounts.mail.smtp import Failure
from accounts.models import Mailbox, MailStatus
from accounts.models.mail import AT_ONCE
from rooms.mail import news, writing
from rooms.mail.news import HOUR, MINUTE

logger = logging.getLogger(__name__)

LEASE_MS = 5 * MINUTE
RETRY_AFTER_MS = (MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR)
PAUSED = (
    "No notifications are sent, because this database was last used at %s. "
    "If the site has moved, and this is not a copy, run `manage.py resume_mail`."
)


class Delivery(NamedTuple):
    box: Mailbox
    mail: EmailMessage
    items: list[news.Item]  # none in a confirmation


def status(now: int) -> MailStatus:
    at_first = {"site_url": settings.SITE_URL, "looked_to": now - news.GATHER_MS}
    return MailStatus.objects.get_or_create(pk=1, defaults=at_first)[0]


def problem() -> str:
    """What the operator should know, if anything."""
    found = MailStatus.objects.first() if settings.CAN_SEND_MAIL else None
    if found and found.site_url != settings.SITE_URL:
        return PAUSED % found.site_url
    return f"The latest try to send mail failed: {found.error}." if found and found.error else ""


def find_news(now: int) -> None:
    """Reads only what began since the last look, so moves do no work for mail."""
    after, by = status(now).looked_to, now - news.GATHER_MS
    with transaction.atomic():
        if by > after and MailStatus.objects.filter(looked_to=after).update(looked_to=by):
            for users in news.users_with_news(after, by):
                _subscribed().filter(user__in=users, failures=0).update(due_at=now)


def any_due(now: int) -> bool:
    return _due(now).exists()


@transaction.atomic
def claim(now: int) -> Delivery | None:
    """Takes the mailbox that is most overdue. If it has nothing to get now, it is put off."""
    box = _due(now).select_for_update(skip_locked=True).order_by("due_at").first()
    if box is None:
        return None
    items, next_at = _news_for(box, now)
    if not (items or (box.wants_link and box.user.is_active)):
        box.due_at, box.failures, box.wants_link = next_at, 0, False
        box.save()
        return None
    box.leased_until = now + LEASE_MS
    box.save()
    with translation.override(box.language):
        mail = writing.notification(box, items, now) if items else writing.confirmation(box)
    return Delivery(box, mail, items)


@transaction.atomic
def finish(delivery: Delivery, failure: Failure | None, now: int) -> None:
    box, _mail, items = delivery
    # Nothing is left to update if the address has changed meanwhile.
    leased = Mailbox.objects.filter(pk=box.pk, leased_until=box.leased_until)
    again = failure and not failure.is_permanent and box.failures < len(RETRY_AFTER_MS)
    if again:
        due_at = now + RETRY_AFTER_MS[box.failures]
        leased.update(leased_until=0, due_at=due_at, failures=box.failures + 1)
    else:
        if items:
            kind = items[0].kind
            box.told = sorted(set(box.told).union(*(item.covers for item in items)))
            box.sent[kind] = [*box.sent.get(kind, []), now][-news.MOST_A_DAY[kind] :]
        leased.update(
            leased_until=0,
            due_at=now,  # it may have another kind to get
            failures=0,
            wants_link=False,
            undelivered=bool(failure),
            told=box.told,
            sent=box.sent,
        )
    transaction.on_commit(lambda: _count(box.pk, failure, bool(again)))


def start_afresh(now: int) -> None:
    """After a restore: what waited in the backup has probably had its mail since."""
    MailStatus.objects.update(since=now + news.GATHER_MS)
    Mailbox.objects.filter(wants_link=True).update(wants_link=False)


def resume() -> None:
    MailStatus.objects.update(site_url=settings.SITE_URL)
    _subscribed().update(due_at=AT_ONCE)


def _count(user_id: int, failure: Failure | None, again: bool) -> None:
    if failure:
        outcome = "will be tried again" if again else "is given up"
        logger.error("A mail to the user with id %d %s: %s", user_id, outcome, failure.cause)
        MailStatus.objects.update(failed=F("failed") + 1, error=failure.cause)
    else:
        MailStatus.objects.update(sent=F("sent") + 1, error="")


def _news_for(box: Mailbox, now: int) -> news.News:
    """It also drops from `box.told` what no longer waits."""
    site = status(now)
    if not (box.confirmed and box.user.is_active and site.site_url == settings.SITE_URL):
        return news.News([])
    waiting = news.waiting_for(box.pk, now)
    box.told = [item.key for item in waiting if item.key in box.told]
    return news.to_tell(box, waiting, site.since, now)


def _due(now: int) -> QuerySet[Mailbox]:
    return Mailbox.objects.filter(due_at__lte=now, leased_until__lte=now)


def _subscribed() -> QuerySet[Mailbox]:
    wants_any = Q(turns=True) | Q(deadlines=True) | Q(challenges=True)
    return Mailbox.objects.filter(wants_any, confirmed=True)
