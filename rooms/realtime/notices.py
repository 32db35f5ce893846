"""Events for all of a user's sockets, on any process.

A notice is stored with the change that it tells of, so a process that dies cannot lose it.
"""

from django.db import transaction
from django.dispatch import Signal

from rooms.models import Notice

KEPT_MS = 3600 * 1000

# Sent once notices are committed. Without it, each process finds them within a second.
stored = Signal()


def send(*notices: Notice) -> None:
    Notice.objects.bulk_create(notices)
    transaction.on_commit(lambda: stored.send(None), robust=True)


def status_changed(user_id: int, now: int) -> Notice:
    return Notice(user=user_id, event="status_changed", args={"user_id": user_id}, at=now)


def forget_old(now: int) -> None:
    Notice.objects.filter(at__lt=now - KEPT_MS).delete()
