from django.db import models
from django.utils import timezone

from decks.models.sets import StoredSet


class Draft(models.Model):
    """A set as its author typed it, mistakes and all. Nobody else sees it."""

    set = models.OneToOneField(StoredSet, models.CASCADE, primary_key=True, related_name="draft")
    rows = models.JSONField(help_text="Each has its number as `row`, and its cells by column.")
    rules = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Draft of {self.set_id}"
