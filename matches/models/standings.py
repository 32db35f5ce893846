"""What a user's matches add up to."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import models

from matches.ratings import glicko2

PROVISIONAL_DEVIATION = 110


class Rating(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=40)
    rating = models.FloatField(default=glicko2.START_RATING)
    deviation = models.FloatField(default=glicko2.START_DEVIATION)
    volatility = models.FloatField(default=glicko2.START_VOLATILITY)
    provisional = models.BooleanField(default=True)
    matches = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_rating_per_game")]
        indexes = [
            models.Index(
                fields=["game", "rating", "id"],
                condition=models.Q(provisional=False),
                name="leaderboard",
            )
        ]

    def __str__(self) -> str:
        return f"{round(self.rating)}{'?' if self.provisional else ''}"

    @property
    def strength(self) -> glicko2.Strength:
        return glicko2.Strength(self.rating, self.deviation, self.volatility)

    def take(self, strength: glicko2.Strength, played_at: datetime | None, matches: int) -> None:
        self.rating, self.deviation, self.volatility = strength
        self.provisional = strength.deviation > PROVISIONAL_DEVIATION
        self.matches += matches
        self.played_at = played_at
        self.save()

    def describe(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "rating": round(self.rating),
            "deviation": round(self.deviation),
            "provisional": self.provisional,
            "matches": self.matches,
        }


class Tally(models.Model):
    """A user's results in one game, added up as matches end, so that no profile has to count."""

    EVERYBODY = 0

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False
    )
    against = models.BigIntegerField(help_text="An opponent's id, or 0 for all matches.")
    game = models.CharField(max_length=40)
    # Signed, because an annulment adds negative amounts with the same statement.
    wins = models.IntegerField()
    losses = models.IntegerField()
    draws = models.IntegerField()
    experience = models.IntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(fields=["user", "against", "game"], name="one_tally_of_a_kind")
        ]

    def __str__(self) -> str:
        return f"+{self.wins} -{self.losses} ={self.draws}"

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.draws

    def describe(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "played": self.played,
            "wins": self.wins,
            "losses": self.losses,
            "draws": self.draws,
        }


class Progress(models.Model):
    """How far a user has come in the campaign, whose levels are won in order."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    levels_won = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "progress"

    def __str__(self) -> str:
        return f"{self.levels_won} levels won"
