"""How challenges and offers end without a match, and how an accepted one follows its room."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import Block
from accounts.refusals import Refusal
from rooms.lobby.challenges import changes
from rooms.lobby.change import Change, RaceLostError, commit, reserved_room_changed
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Challenge, ChallengeQuerySet
from rooms.realtime import notices
from rooms.realtime.time import DatabaseTime

Status = Challenge.Status
MOST_AT_ONCE = 100


def cancel(change: Change, challenge_id: int, even_if_accepted: bool) -> None:
    own = Challenge.objects.of(change.visitor).filter(pk=challenge_id)
    for row in _lock(change, own):
        if row.status == Status.ACCEPTED and not (row.room and even_if_accepted):
            raise Refusal("challenge_accepted")
        is_sender = row.sender_id == change.visitor
        _close(change, row, Status.CANCELLED if is_sender else Status.DECLINED)
        return
    raise Refusal("challenge_gone")


def withdraw(change: Change, rows: ChallengeQuerySet) -> int:
    """Returns how many were still pending."""
    locked = _lock(change, rows.pending())
    for row in locked:
        _close(change, row, Status.CANCELLED)
    return len(locked)


def after_account_change(user_id: int, time: DatabaseTime) -> list[int]:
    """Cancel what a ban, a deletion or a block has made impossible. Returns the rooms it closed.

    To a blocked player, it looks as if the blocker had cancelled. An open challenge of theirs stays
    open, and is only hidden from the blocker.
    """
    own = Challenge.objects.of(user_id).pending()
    if not own.exists():
        return []
    if not changes.is_shut_out(user_id):
        blocked = Block.objects.filter(blocker=user_id).values("blocked")
        own = own.filter(Q(recipient__in=blocked) | Q(sender__in=blocked, room__isnull=False))
    return list(commit(user_id, time, withdraw, own)[1]) if own.exists() else []


def forget(user_id: int, time: DatabaseTime) -> None:
    """Once their account is deleted."""
    after_account_change(user_id, time)
    Challenge.objects.of(user_id).delete()


def sweep(change: Change) -> None:
    """Nothing waits for it: a challenge whose time has passed is not open, whatever its status."""
    due = Challenge.objects.filter(expires_at__lte=change.now)
    if not (ids := list(due.order_by("expires_at").values_list("pk", flat=True)[:MOST_AT_ONCE])):
        return
    rows = _lock(change, due.filter(pk__in=ids))
    settled = [row.pk for row in rows if not (row.status == Status.OPEN or row.room)]
    Challenge.objects.filter(pk__in=settled).delete()
    for row in rows:
        _close(change, row, Status.EXPIRED)


def _lock(change: Change, rows: ChallengeQuerySet) -> list[Challenge]:
    """After their rooms, and after the caller, whose acceptance may be locking two of them."""
    room_ids = {room_id for room_id in rows.values_list("room", flat=True) if room_id}
    if room_ids:
        change.lock_rooms(room_ids)
    changes.lock_users([change.visitor])
    locked = list(rows.select_for_update().order_by("pk"))
    if any(row.room and row.room not in room_ids for row in locked):
        raise RaceLostError
    return locked


def _close(change: Change, row: Challenge, outcome: Status) -> None:
    if room := change.rooms.get(row.room or 0):
        room.delete()  # `follow_room` does the rest
    elif row.status == Status.OPEN or row.room:
        row.room = None
        changes.settle(row, outcome, change.now)


@receiver(reserved_room_changed)
def follow_room(room: LockedRoom, now: int, **_: Any) -> None:
    if not (room.deleted or room.started or room.players_changed):
        return
    for row in Challenge.objects.filter(room=room.row.pk).select_for_update().order_by("pk"):
        if room.deleted:
            row.room = None
            changes.settle(row, Status.EXPIRED if row.expires_at <= now else Status.CANCELLED, now)
            continue
        if room.started:
            row.room, row.expires_at = None, now + changes.KEPT_MS
            row.save()
        notices.send(*(notices.status_changed(pk, now) for pk in changes.audience(row)))
