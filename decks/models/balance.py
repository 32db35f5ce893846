from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from decks.models.sets import SetVersion


class BalanceReport(models.Model):
    """What bots found out about a version of a set. While it runs, it is also the job."""

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    version = models.OneToOneField(SetVersion, models.CASCADE, related_name="balance_report")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="balance_reports"
    )
    state = models.CharField(max_length=10, choices=State, default=State.RUNNING)
    created_at = models.DateTimeField(default=timezone.now)
    games = models.PositiveIntegerField(default=0)
    games_planned = models.PositiveIntegerField()
    findings = models.JSONField(null=True, help_text="Null until there are enough games.")

    outcomes = models.BinaryField(default=b"", help_text="Of the games so far, while it runs.")
    cpu_seconds = models.FloatField(default=0)
    failures = models.PositiveSmallIntegerField(default=0, help_text="Of steps, in a row.")
    waiting_since = models.DateTimeField(default=timezone.now)
    slot = models.PositiveSmallIntegerField(
        null=True, unique=True, help_text="One of the site's few, while a process has its turn."
    )
    lease = models.BigIntegerField(null=True, help_text="A random number for that turn.")
    leased_until = models.BigIntegerField(null=True, help_text="In milliseconds since 1970.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner"], condition=Q(state="running"), name="one_running_balance_report"
            )
        ]

    def __str__(self) -> str:
        return f"Balance report {self.pk}"
