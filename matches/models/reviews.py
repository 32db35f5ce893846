from django.conf import settings
from django.db import models

from matches.models.jobs import StoredJob
from matches.models.records import Match


class MatchReview(StoredJob):
    """Where a finished match turned. While it runs, it is also the job."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="review")
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reviews"
    )
    plies = models.PositiveIntegerField(default=0, help_text="How many entries it has reviewed.")
    findings = models.TextField(default="null", help_text="A `Review` of those entries, in JSON.")

    class Meta:
        indexes = [models.Index(fields=["state", "asked_by"], name="reviews_by_state")]

    def __str__(self) -> str:
        return f"Review {self.pk}"
