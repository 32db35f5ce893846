from django.conf import settings
from django.db import models
from django.db.models import Q

from decks.models.sets import SetVersion
from matches.models import StoredJob


class BalanceReport(StoredJob):
    """What bots found out about a version of a set. While it runs, it is also the job."""

    version = models.OneToOneField(SetVersion, models.CASCADE, related_name="balance_report")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="balance_reports"
    )
    games = models.PositiveIntegerField(default=0)
    games_planned = models.PositiveIntegerField()
    findings = models.JSONField(null=True, help_text="Null until there are enough games.")

    outcomes = models.BinaryField(default=b"", help_text="Of the games so far, while it runs.")
    cpu_seconds = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner"], condition=Q(state="running"), name="one_running_balance_report"
            )
        ]

    def __str__(self) -> str:
        return f"Balance report {self.pk}"
