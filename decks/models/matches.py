from django.db import models

from decks.models.sets import SetVersion
from matches.models import Match


class SetMatch(models.Model):
    """A match that is played with a player's set. Its replay needs that version's pictures."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    version = models.ForeignKey(SetVersion, models.PROTECT, related_name="matches")
    counted = models.BooleanField(
        null=True, help_text="Whether it is among its set's plays. Null until after it ends."
    )

    class Meta:
        verbose_name_plural = "set matches"
        indexes = [
            models.Index(fields=["match"], condition=models.Q(counted=None), name="to_be_counted")
        ]

    def __str__(self) -> str:
        return f"Match {self.match_id}"
