from django.db import transaction
from django.dispatch import Signal

# Sent with `user_id` once a change to a user or to their sign-ins is committed.
account_changed = Signal()
# Likewise for a new name. Others may be told of that, but not of a change such as a block.
name_changed = Signal()


def announce_change(user_id: int) -> None:
    transaction.on_commit(lambda: account_changed.send(None, user_id=user_id), robust=True)


def announce_name(user_id: int) -> None:
    transaction.on_commit(lambda: name_changed.send(None, user_id=user_id), robust=True)
