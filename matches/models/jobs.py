from django.db import models
from django.utils import timezone


class StoredJob(models.Model):
    """Work that takes seconds, done in steps. `matches/leases.py` hands them out."""

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    state = models.CharField(max_length=10, choices=State, default=State.RUNNING)
    created_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveSmallIntegerField(default=0, help_text="Of steps, in a row.")
    waiting_since = models.DateTimeField(default=timezone.now)
    slot = models.PositiveSmallIntegerField(
        null=True, unique=True, help_text="One of the site's few, while a process has its turn."
    )
    lease = models.BigIntegerField(null=True, help_text="A random number for that turn.")
    leased_until = models.BigIntegerField(null=True, help_text="In milliseconds since 1970.")

    class Meta:
        abstract = True
