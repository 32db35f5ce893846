"""What a user's matches add up to."""

from datetime import datetime, timedelta
from typing import TypedDict

from django.conf import settings
from django.db import models

from matches import glicko2

PROVISIONAL_DEVIATION = 110
# Each match is a rating period of its own. So is this much time without one.
IDLE_PERIOD = timedelta(days=5)


class RatingShape(TypedDict):
    game: str
    rating: int
    deviation: int
    provisional: bool
    matches: int


class Rating(models.Model):
    """As its latest match left it. Ask `strength_at` for how it stands now."""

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
            ),
            models.Index(fields=["game", "rating", "id"], name="all_ratings"),
        ]

    def __str__(self) -> str:
        return f"{round(self.rating)}{'?' if self.provisional else ''}"

    @property
    def strength(self) -> glicko2.Strength:
        return glicko2.Strength(self.rating, self.deviation, self.volatility)

    def strength_at(self, now: datetime) -> glicko2.Strength:
        return glicko2.rested(self.strength, max(0, (now - (self.played_at or now)) / IDLE_PERIOD))

    def is_provisional(self, now: datetime) -> bool:
        return self.strength_at(now).deviation > PROVISIONAL_DEVIATION

    def take(self, strength: glicko2.Strength, played_at: datetime | None, matches: int) -> None:
        self.rating, self.deviation, self.volatility = strength
        self.provisional = strength.deviation > PROVISIONAL_DEVIATION
        self.matches += matches
        self.played_at = played_at
        self.save()

    def describe(self, now: datetime) -> RatingShape:
        return {
            "game": self.game,
            "rating": round(self.rating),
            "deviation": round(self.strength_at(now).deviation),
            "provisional": self.is_provisional(now),
            "matches": self.matches,
        }


class TallyShape(TypedDict):
    game: str
    played: int
    wins: int
    losses: int
    draws: int


class HeroTallyShape(TallyShape):
    hero: str


class Tally(models.Model):
    """A user's results in one game, added up as matches end, so that no profile has to count."""

    EVERYBODY = 0

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False
    )
    against = models.BigIntegerField(help_text="An opponent's id, or 0 for all matches.")
    game = models.CharField(max_length=40)
    hero = models.TextField(db_default="", help_text="The user's own, or empty for all matches.")
    # Signed, because an annulment adds negative amounts with the same statement.
    wins = models.IntegerField()
    losses = models.IntegerField()
    draws = models.IntegerField()
    experience = models.IntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(
                fields=["user", "against", "game", "hero"], name="one_tally_of_a_kind"
            )
        ]

    def __str__(self) -> str:
        return f"+{self.wins} -{self.losses} ={self.draws}"

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.draws

    def describe(self) -> TallyShape:
        return {
            "game": self.game,
            "played": self.played,
            "wins": self.wins,
            "losses": self.losses,
            "draws": self.draws,
        }
