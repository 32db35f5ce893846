"""Mail that players have asked for. Times are milliseconds since 1970, by the database's clock."""

import secrets
from collections.abc import Collection
from typing import Any

from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models.users import User

AT_ONCE = 0  # as a `due_at`, it also goes ahead of the others


def new_secret() -> str:
    return secrets.token_hex(16)


class Mailbox(models.Model):
    """A player's choices, and when to see if a mail is due. No mail is written before that."""

    class Kind(models.TextChoices):
        """Each is a field too. The most urgent comes first."""

        DEADLINES = "deadlines"
        TURNS = "turns"
        CHALLENGES = "challenges"

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    address = models.EmailField(blank=True)
    secret = models.CharField(max_length=32, default=new_secret, help_text="New for each address.")
    confirmed = models.BooleanField(default=False)
    wants_link = models.BooleanField(default=False, help_text="To confirm the address with.")
    language = models.CharField(max_length=10)
    deadlines = models.BooleanField(default=False)
    turns = models.BooleanField(default=False)
    challenges = models.BooleanField(default=False)
    told = models.JSONField(default=list, help_text="What still waits, and has had its mail.")
    sent = models.JSONField(default=dict, help_text="For each kind, the times of its latest mails.")
    due_at = models.BigIntegerField(null=True, db_index=True)
    leased_until = models.BigIntegerField(default=0, help_text="While a process sends to it.")
    failures = models.PositiveSmallIntegerField(default=0, help_text="Of the mail that is due.")
    undelivered = models.BooleanField(default=False, help_text="Its latest mail was given up.")

    def __str__(self) -> str:
        return f"Mailbox {self.pk}"


@receiver(post_save, sender=User)
def _withdraw_confirmation(
    instance: User, created: bool, update_fields: Collection[str] | None, **_: Any
) -> None:
    """Whoever changes the address: its owner, or the site's in the admin."""
    if not created and (update_fields is None or "email" in update_fields):
        Mailbox.objects.filter(user=instance).exclude(address=instance.email).update(
            address=instance.email,
            secret=new_secret(),
            confirmed=False,
            wants_link=False,
            due_at=None,
            leased_until=0,
            failures=0,
            undelivered=False,
        )


class MailStatus(models.Model):
    """One row, made when the site first runs with a mail server."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    site_url = models.TextField(help_text="A copy of the site at another address notifies nobody.")
    since = models.BigIntegerField(default=0, help_text="Earlier turns and challenges get no mail.")
    looked_to = models.BigIntegerField(help_text="Later turns and challenges are yet to be found.")
    sent = models.BigIntegerField(default=0)
    failed = models.BigIntegerField(default=0)
    error = models.TextField(blank=True, help_text="Why the latest try failed, if it did.")

    def __str__(self) -> str:
        return "Mail status"
