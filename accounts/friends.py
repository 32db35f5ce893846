"""Friends, by request and consent.

A request to somebody who has blocked its sender is stored and counted like any other, so that the
sender cannot tell. Only its receiver never sees it.
"""

from datetime import datetime
from typing import Any, Literal, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import blocks, sanctions
from accounts.guards import limits
from accounts.models import Block, Friendship, User
from accounts.refusals import Refusal
from accounts.signals import announce_change

MOST_FRIENDS = 300
MOST_SENT = 100
MOST_RECEIVED = 200

Status = Literal["friend", "asked", "asking"]


class Relation(NamedTuple):
    """`asked` means that this user has been asked, and `asking` that they wait for an answer."""

    user: User
    status: Status
    since: datetime


def are_friends(a_id: int, b_id: int) -> bool:
    return Friendship.objects.between(a_id, b_id).filter(accepted=True).exists()


def relations(user_id: int) -> list[Relation]:
    """A user's friends and requests, by name."""
    rows = _seen_by(user_id).select_related("sender", "receiver")
    found = [
        Relation(row.receiver, "friend" if row.accepted else "asked", row.since)
        if row.sender_id == user_id
        else Relation(row.sender, "friend" if row.accepted else "asking", row.since)
        for row in rows
    ]
    return sorted(found, key=lambda relation: relation.user.name_key)


def requests_to(user_id: int) -> QuerySet[Friendship]:
    rows = Friendship.objects.filter(receiver=user_id, accepted=False)
    for senders in (_blocked_by(user_id), *sanctions.shut_out()):
        rows = rows.exclude(sender__in=senders)
    return rows


def ask_or_accept(user: User, other: User, address: str) -> None:
    with transaction.atomic():
        _lock(user.pk, other.pk)
        if not sanctions.without_shut_out(User.objects.filter(pk=other.pk)).exists():
            raise Refusal("not_found", _("That player cannot be added as a friend."))
        if blocks.has_blocked(user.pk, other.pk):
            raise Refusal("blocked", _("You have blocked that player. Unblock them first."))
        row = Friendship.objects.between(user.pk, other.pk).first()
        if row is None:
            _ask(user, other, address)
        elif row.receiver_id == user.pk and not row.accepted:
            _accept(row)
        else:
            return
        _announce(user.pk, other.pk)


def end(user_id: int, other_id: int) -> None:
    """Ends a friendship, or withdraws or declines a request."""
    with transaction.atomic():
        _lock(user_id, other_id)
        if Friendship.objects.between(user_id, other_id).delete()[0]:
            _announce(user_id, other_id)


def end_all(user_id: int) -> None:
    announce_to_receivers(user_id)
    Friendship.objects.of(user_id).delete()


def announce_to_receivers(user_id: int) -> None:
    """For when a user's requests stop or start counting, as with a ban."""
    sent = Friendship.objects.filter(sender=user_id, accepted=False)
    for receiver_id in sent.values_list("receiver", flat=True):
        announce_change(receiver_id)


def _ask(user: User, other: User, address: str) -> None:
    if user.guest:  # or whoever is blocked could ask again under a new name, with one click
        raise Refusal("registered_only", _("Create an account to add friends."))
    _need_room_for_a_friend(user.pk)
    if _seen_by(user.pk).filter(sender=user, accepted=False).count() >= MOST_SENT:
        message = _("%(most)s of your requests are waiting for an answer. Withdraw some first.")
        raise Refusal("too_many_friends", message % {"most": MOST_SENT})
    if requests_to(other.pk).count() >= MOST_RECEIVED:
        raise Refusal("too_many_friends", _("That player has too many requests waiting."))
    limits.spend(
        [
            (limits.FRIEND_REQUESTS_PER_PAIR, (user.pk, other.pk)),
            (limits.FRIEND_REQUESTS_PER_USER, user.pk),
            (limits.FRIEND_REQUESTS_PER_ADDRESS, address),
        ]
    )
    Friendship.objects.create(sender=user, receiver=other)


def _accept(row: Friendship) -> None:
    _need_room_for_a_friend(row.receiver_id)
    if _count_friends(row.sender_id) >= MOST_FRIENDS:
        raise Refusal("too_many_friends", _("That player has as many friends as one can have."))
    row.accepted, row.since = True, timezone.now()
    row.save()


def _need_room_for_a_friend(user_id: int) -> None:
    if _count_friends(user_id) >= MOST_FRIENDS:
        message = _("You can have %(most)s friends at most.") % {"most": MOST_FRIENDS}
        raise Refusal("too_many_friends", message)


def _count_friends(user_id: int) -> int:
    return _seen_by(user_id).filter(accepted=True).count()


def _seen_by(user_id: int) -> QuerySet[Friendship]:
    """A banned player is left out, and is back when the ban ends."""
    rows = Friendship.objects.of(user_id).exclude(sender__in=_blocked_by(user_id))
    for users in sanctions.shut_out():
        rows = rows.exclude(sender__in=users).exclude(receiver__in=users)
    return rows


def _blocked_by(user_id: int) -> QuerySet[Any, Any]:
    return Block.objects.filter(blocker=user_id).values("blocked")


def _lock(*user_ids: int) -> None:
    """So that two who ask each other at once, or an acceptance and a block, take turns."""
    users = User.objects.filter(pk__in=user_ids).order_by("pk")
    list(users.select_for_update(no_key=True).values_list("pk"))


def _announce(user_id: int, other_id: int) -> None:
    announce_change(user_id)
    if not blocks.has_blocked(other_id, user_id):
        announce_change(other_id)
