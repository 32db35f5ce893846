"""Server processes, who is connected to them, and what they pass on."""

from django.db import models


class Process(models.Model):
    """A server process. It counts as alive while its heartbeat is fresh."""

    id = models.BigIntegerField(primary_key=True)
    beat_at = models.BigIntegerField()
    renewed_at = models.BigIntegerField(default=0, help_text="When deadlines were last renewed.")
    metrics = models.JSONField(null=True)
    connections = models.JSONField(
        default=dict, help_text="Its sockets per user and address, if many."
    )

    def __str__(self) -> str:
        return f"Process {self.pk}"


class Presence(models.Model):
    """A visitor has a socket on a process."""

    pk = models.CompositePrimaryKey("visitor", "process")
    visitor = models.BigIntegerField()
    process = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Visitor {self.visitor} on process {self.process}"


class Notice(models.Model):
    """An event about an account or from a moderator, on its way to the sockets of every process."""

    user = models.BigIntegerField(null=True)  # null for everybody
    event = models.CharField(max_length=20)
    args = models.JSONField()
    at = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return self.event
