from django.db import models


class Counter(models.Model):
    """How often somebody did a limited thing in the current window."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.IntegerField()
    ends_at = models.BigIntegerField(db_index=True, help_text="Seconds since 1970")

    def __str__(self) -> str:
        return self.key
