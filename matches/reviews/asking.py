"""Puts a match in line for its review."""

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext_noop
from rest_framework.exceptions import NotAuthenticated

from accounts.guards import limits
from accounts.models import User
from accounts.refusals import Refusal
from matches.models import Match, MatchReview
from matches.signals import job_added

MOST_ENTRIES = 2000
MOST_WAITING = 500
MOST_WAITING_PER_USER = 20
RETRY_AFTER_MS = 30_000


def running() -> QuerySet[MatchReview]:
    return MatchReview.objects.filter(state=MatchReview.State.RUNNING)


def ask(match: Match, user: User, address: str) -> bool:
    """False if the match has its review, or waits for it. One that failed is begun again."""
    existing = MatchReview.objects.filter(match=match)
    if existing.exclude(state=MatchReview.State.FAILED).exists():
        return False
    if not match.is_reviewable:
        raise Refusal("no_review")
    if (match.plies or 0) > MOST_ENTRIES:
        raise Refusal("review_too_long")
    charges = [(limits.REVIEWS_PER_USER, user.pk), (limits.REVIEWS_PER_ADDRESS, address)]
    # Ahead of the transaction, so that a flood of refusals holds up no move on SQLite.
    limits.check(charges)
    _require_room(user)
    with transaction.atomic():
        # The lock holds off the user's other requests, and the deletion of their account.
        if not User.objects.select_for_update(no_key=True).filter(pk=user.pk, deleted=False):
            raise NotAuthenticated
        existing.filter(state=MatchReview.State.FAILED).delete()
        _review, is_new = MatchReview.objects.get_or_create(
            match=match, defaults={"asked_by": user}
        )
        if is_new:
            limits.spend(charges)
            transaction.on_commit(lambda: job_added.send(None), robust=True)
    return is_new


def _require_room(user: User) -> None:
    waiting = running().aggregate(all=Count("pk"), own=Count("pk", filter=Q(asked_by=user)))
    if waiting["own"] >= MOST_WAITING_PER_USER:
        reason = gettext_noop("Too many of your reviews are waiting.")
        raise Refusal("rate_limited", reason, RETRY_AFTER_MS)
    if waiting["all"] >= MOST_WAITING:
        reason = gettext_noop("The server is busy with other reviews.")
        raise Refusal("rate_limited", reason, RETRY_AFTER_MS)
