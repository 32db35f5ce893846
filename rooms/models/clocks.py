"""What a match stores only while it is played."""

from django.conf import settings
from django.db import models

from matches.models import Match


class Clock(models.Model):
    """One narrow row per live match, which every entry locks and moves on."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    ply = models.PositiveIntegerField(default=0)
    deadline = models.BigIntegerField(help_text="In a slow match, less the site's `Downtime`.")
    allowance = models.PositiveIntegerField(help_text="The whole length of the current turn.")
    bot_due = models.BigIntegerField(null=True, help_text="When any process may play the bot.")
    out = models.PositiveSmallIntegerField(default=0, help_text="A bit for each seat that is out.")
    slow = models.BooleanField(default=False, db_default=False)
    # Null on the turn of one of the site's bots.
    on_turn = models.BigIntegerField(null=True, help_text="In a slow match, the user on turn.")
    turn_began_at = models.BigIntegerField(null=True, help_text="In a slow match.")

    class Meta:
        # Each kind has its own, so that slow matches add nothing to the cost of a live move.
        indexes = [
            models.Index(
                fields=["bot_due"], condition=models.Q(bot_due__isnull=False), name="bots_on_turn"
            ),
            models.Index(fields=["deadline"], condition=models.Q(slow=False), name="deadlines"),
            models.Index(fields=["deadline"], condition=models.Q(slow=True), name="slow_deadlines"),
            models.Index(fields=["on_turn"], condition=models.Q(slow=True), name="slow_turns"),
            models.Index(
                fields=["turn_began_at"], condition=models.Q(slow=True), name="slow_turns_by_start"
            ),
        ]

    def __str__(self) -> str:
        return f"Clock of match {self.pk}"


def is_live(match_field: str) -> models.Exists:
    return models.Exists(Clock.objects.filter(pk=models.OuterRef(match_field)))


class SlowSeat(models.Model):
    """A player of a slow match. It is deleted with the match's chat, some time after the end."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    seen_ply = models.PositiveIntegerField(default=0, db_default=0)
    seen_line = models.BigIntegerField(default=0, db_default=0, help_text="Of chat.")
    ended_at = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_slow_seat")]
        indexes = [
            models.Index(fields=["user", "ended_at"], name="slow_seats"),
            models.Index(
                fields=["ended_at"], condition=models.Q(ended_at__isnull=False), name="slow_endings"
            ),
        ]

    def __str__(self) -> str:
        return f"Slow seat {self.pk}"


class Downtime(models.Model):
    """One row: for how long, in all, no process could take moves."""

    total = models.BigIntegerField(default=0)
    counted_to = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.total} ms"
