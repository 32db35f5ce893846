"""What every change to a challenge shares.

Locks are taken in this order: rooms, users, the set of cards, challenges.
"""

from collections.abc import Collection

from accounts import blocks, sanctions
from accounts.models import User
from accounts.refusals import Refusal
from rooms.lobby.challenges import describing
from rooms.models import Challenge, Notice
from rooms.realtime import notices
from rooms.realtime.queries import lock

DAY_MS = 24 * 3600 * 1000
OPEN_MS = 7 * DAY_MS
ROOM_MS = DAY_MS  # for both to come to the room of a live match
KEPT_MS = 7 * DAY_MS  # so that a link leads to its match, a repeat is answered, and limits count


def lock_users(user_ids: Collection[int]) -> None:
    """So that all that two players do with challenges between them happens in turn."""
    lock(User.objects.filter(pk__in=user_ids))


def is_shut_out(user_id: int) -> bool:
    user = User.objects.filter(pk=user_id)
    return any(user.filter(pk__in=users).exists() for users in sanctions.shut_out())


def refuse_if_shut_out(caller_id: int) -> None:
    """Under their lock. Their socket outlasts a ban or a deletion by up to a second."""
    if is_shut_out(caller_id):
        raise Refusal("bad_token")


def settle(row: Challenge, outcome: Challenge.Status, now: int) -> None:
    row.status, row.changed_at = outcome, now
    row.expires_at = now + (ROOM_MS if row.room else KEPT_MS)
    row.save()
    announce(row, now)


def announce(row: Challenge, now: int) -> None:
    event = "offer" if row.is_offer else "challenge"
    args = {event: describing.describe(row, now)}
    for user_id in audience(row):
        news = Notice(user=user_id, event=event, args=args, at=now)
        notices.send(news, notices.status_changed(user_id, now))


def audience(row: Challenge) -> list[int]:
    sender, recipient = row.sender_id, row.recipient_id
    if row.is_offer or recipient is None or blocks.has_blocked(recipient, sender):
        return [sender]
    return [sender, recipient]
