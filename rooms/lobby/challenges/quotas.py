"""How many challenges and offers a player may make. The caller holds the users' locks.

A challenge that is accepted counts against nothing but a day's total, so only the unwanted ones
reach a limit. No limit asks about a block, which would give it away.
"""

from typing import NamedTuple

from django.conf import settings
from django.db.models import Max, Q, QuerySet
from django.utils.translation import gettext_noop as _

from accounts.guards import limits
from accounts.refusals import Refusal
from rooms.lobby.challenges.changes import DAY_MS
from rooms.models import Challenge

MOST_SENT = 60
MOST_RECEIVED = 500
MOST_FROM_STRANGERS = 30
TO_STRANGERS_A_DAY = 50
MOST_OFFERS = 20
MOST_PUBLIC_OFFERS = 5


class PairQuota(NamedTuple):
    open: int
    unaccepted_a_day: int
    declined_a_day: int


TO_STRANGER = PairQuota(3, 5, 2)
TO_FRIEND = PairQuota(10, 30, 30)
TO_BOT = PairQuota(50, 200, 200)


def charge_for_challenge(new: Challenge, address: str) -> None:
    assert new.recipient
    now, sent = new.created_at, Challenge.objects.filter(sender=new.sender, is_offer=False)
    received = Challenge.objects.filter(recipient=new.recipient).delivered().open(now)
    if sent.open(now).count() >= MOST_SENT:
        raise Refusal("too_many_challenges")
    if received.count() >= MOST_RECEIVED or (
        new.to_stranger and received.filter(to_stranger=True).count() >= MOST_FROM_STRANGERS
    ):
        raise Refusal("too_many_challenges", _("That player has too many challenges waiting."))
    if not settings.RATE_LIMITS:
        return

    quota = TO_STRANGER if new.to_stranger else TO_BOT if new.recipient.bot else TO_FRIEND
    to_them, welcomed_at = sent.filter(recipient=new.recipient), _last_welcome(new)
    if to_them.open(now).count() >= quota.open:
        raise Refusal("too_many_challenges", _("That player has yet to answer your challenges."))
    unwanted = to_them.exclude(status=Challenge.Status.ACCEPTED)
    unwanted = unwanted.filter(changed_at__gt=welcomed_at or 0)
    declined = unwanted.filter(status=Challenge.Status.DECLINED)
    why = _("That player has not accepted your last challenges.")
    _refuse_past(quota.declined_a_day, declined, "changed_at", now, why)
    _refuse_past(quota.unaccepted_a_day, unwanted, "created_at", now, why)

    charges: list[limits.Charge] = [(limits.CHALLENGES_PER_USER, new.sender_id)]
    if new.to_stranger and not welcomed_at:
        unaccepted = sent.filter(to_stranger=True).exclude(status=Challenge.Status.ACCEPTED)
        why = _("Too many challenges to players who are not your friends.")
        _refuse_past(TO_STRANGERS_A_DAY, unaccepted, "created_at", now, why)
        charges.append((limits.STRANGERS_PER_ADDRESS, address))
        charges.append((limits.STRANGERS_PER_PLAYER, (address, new.recipient_id)))
        if new.sender.guest:
            charges.append((limits.GUESTS_PER_PLAYER, (address, new.recipient_id)))
    limits.spend(charges)


def charge_for_offer(new: Challenge, address: str) -> None:
    offers = Challenge.objects.filter(sender=new.sender, is_offer=True).open(new.created_at)
    if offers.count() >= MOST_OFFERS or (
        new.public and offers.filter(public=True).count() >= MOST_PUBLIC_OFFERS
    ):
        raise Refusal("too_many_challenges", _("You have too many offers. Withdraw one first."))
    limits.spend(
        [(limits.CHALLENGES_PER_USER, new.sender_id), (limits.OFFERS_PER_ADDRESS, address)]
    )


def _last_welcome(new: Challenge) -> int | None:
    """When its recipient last showed that they want to play its sender."""
    accepted = Q(sender=new.sender, recipient=new.recipient, status=Challenge.Status.ACCEPTED)
    returned = Q(sender=new.recipient, recipient=new.sender)
    found = Challenge.objects.filter(accepted | returned).aggregate(
        accepted=Max("changed_at", filter=accepted), returned=Max("created_at", filter=returned)
    )
    return max(filter(None, found.values()), default=None)


def _refuse_past(most: int, rows: QuerySet[Challenge], when: str, now: int, why: str) -> None:
    today = rows.filter(**{f"{when}__gt": now - DAY_MS}).order_by(f"-{when}")
    for oldest in today.values_list(when, flat=True)[most - 1 : most]:
        raise Refusal("rate_limited", why, oldest + DAY_MS - now)
