from typing import Any

from django.conf import settings
from django.db import models

from matches.models import ID_LENGTH


class LineQuerySet(models.QuerySet["Line"]):
    def of_room(self, room_id: int | None) -> "LineQuerySet":
        """With None, of the hall."""
        return self.filter(slow=False, room=room_id, tournament=None)

    def of_slow_matches(self, *match_ids: int | None) -> "LineQuerySet":
        return self.filter(slow=True, match__in=match_ids)

    def of_tournament(self, public_id: str) -> "LineQuerySet":
        return self.filter(tournament=public_id)


class Line(models.Model):
    """A line of chat. It outlives its room, so it names the room by number only."""

    room = models.BigIntegerField(null=True)  # null in the hall, a slow match and a tournament
    match = models.BigIntegerField(null=True, help_text="The room's latest, or else its first.")
    tournament = models.CharField(  # noqa: DJ001  # null keeps other lines out of its index
        max_length=ID_LENGTH, null=True, help_text="Its public id."
    )
    aside = models.BigIntegerField(null=True, help_text="The match that its speaker was watching.")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    text = models.TextField()
    heard_by = models.JSONField(null=True, help_text="In a room, the users who were sent it.")
    hidden = models.BooleanField(default=False)
    slow = models.BooleanField(
        default=False, db_default=False, help_text="Of a slow match, and kept for as long."
    )
    at = models.BigIntegerField(db_index=True)

    objects = LineQuerySet.as_manager()

    class Meta:
        verbose_name = "chat line"
        indexes = [
            models.Index(fields=["room", "id"], condition=models.Q(slow=False), name="room_lines"),
            models.Index(fields=["match", "id"], condition=models.Q(slow=True), name="slow_lines"),
            models.Index(
                fields=["tournament", "id"],
                condition=models.Q(tournament__isnull=False),
                name="tournament_lines",
            ),
            models.Index(fields=["user", "at"]),
            models.Index(fields=["at"], condition=models.Q(slow=False), name="lines_that_expire"),
        ]

    def __str__(self) -> str:
        return self.text

    def describe(self) -> dict[str, Any]:
        return {
            "id": self.pk,
            "user_id": self.user_id,
            "username": self.user.username,
            "text": self.text,
            "spectator": self.aside is not None,
        }
