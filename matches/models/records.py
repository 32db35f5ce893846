"""A match, its players and its log."""

import secrets
import string
from typing import Annotated, TypedDict

from django.conf import settings
from django.db import models

from games import catalog
from games.catalog import CAMPAIGN, TUTORIAL
from games.shuffle import commitment

_ID_ALPHABET = string.ascii_letters + string.digits
ID_LENGTH = 16
# In a player's indexes, so that a filter reads no row that it rejects.
_FILTERED = ("listed", "rated", "outcome", "game", "hero")


def new_public_id() -> str:
    return "".join(secrets.choice(_ID_ALPHABET) for _ in range(ID_LENGTH))


def is_public_id(text: str) -> bool:
    """Whether it has the form of one, and so is safe to put in a query."""
    return len(text) == ID_LENGTH and text.isascii() and text.isalnum()


def new_seed() -> bytes:
    return secrets.token_bytes(32)


class Match(models.Model):
    """With its entries, all that is needed to replay a match."""

    class Status(models.TextChoices):
        LIVE = "live"
        FINISHED = "finished"

    public_id = models.CharField("id", max_length=ID_LENGTH, unique=True, default=new_public_id)
    game = models.CharField(max_length=40)
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    setup = models.JSONField(default=dict)
    seed = models.BinaryField(max_length=32, default=new_seed)
    listed = models.BooleanField(help_text="Whether people who did not play it find it in lists.")
    rated = models.BooleanField(default=False)
    quick = models.BooleanField(default=False, help_text="Paired by the queue.")
    series = models.CharField(  # noqa: DJ001
        max_length=ID_LENGTH,
        null=True,
        help_text="A key that the matches of a series, or of a tournament's pairing, share.",
    )
    tournament = models.CharField(max_length=ID_LENGTH, null=True, help_text="Its id.")  # noqa: DJ001
    status = models.CharField(max_length=8, choices=Status, default=Status.LIVE)
    result = models.JSONField(null=True)
    # Written with the result. While the match is live, the log alone knows its length.
    plies = models.PositiveIntegerField(null=True)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    annulled_at = models.DateTimeField(null=True)
    annulled_result = models.JSONField(null=True, help_text="How the log ends, if annulled.")

    class Meta:
        verbose_name_plural = "matches"
        # search.py reads one range for each game and `rated`, so a rare kind is found at once.
        indexes = [
            models.Index(
                fields=["game", "rated", "started_at", "id"],
                condition=models.Q(listed=True),
                name="listed_by_start",
            ),
            models.Index(
                fields=["game", "rated", "finished_at", "id"],
                condition=models.Q(listed=True, finished_at__isnull=False),
                name="listed_by_finish",
            ),
            models.Index(
                fields=["status", "game", "rated", "started_at", "id"],
                condition=models.Q(listed=True, status="live"),
                name="listed_and_live",
            ),
            models.Index(
                fields=["series"], condition=models.Q(series__isnull=False), name="of_a_series"
            ),
            models.Index(
                fields=["tournament", "started_at", "id"],
                condition=models.Q(tournament__isnull=False),
                name="of_a_tournament",
            ),
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def commitment(self) -> str:
        return commitment(bytes(self.seed))

    @property
    def is_revealed(self) -> bool:
        """Whether anybody may see the seed and the log. Both give away hidden cards."""
        return self.status == self.Status.FINISHED

    @property
    def is_reviewable(self) -> bool:
        rules = self.game, self.rules_version
        is_played = self.is_revealed and bool(self.plies)
        return is_played and rules in catalog.versions() and catalog.rules(*rules).reviews

    @property
    def revealed_seed(self) -> str | None:
        return bytes(self.seed).hex() if self.is_revealed else None


class Player(models.Model):
    """A seat in a match."""

    class Outcome(models.TextChoices):
        WIN = "win"
        LOSS = "loss"
        DRAW = "draw"

    # The constraints below index both.
    match = models.ForeignKey(Match, models.CASCADE, related_name="players", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats", db_index=False
    )
    seat = models.PositiveSmallIntegerField()
    bot_level = models.CharField(max_length=10, blank=True)
    # Null rather than empty: SQLite sees that `hero = x` fits an index of the rows that have one.
    hero = models.TextField(null=True)  # noqa: DJ001
    # Its id, in a game with decks. Only its player is told of it.
    deck = models.TextField(null=True)  # noqa: DJ001
    outcome = models.CharField(max_length=4, choices=Outcome, blank=True)
    rating_before = models.IntegerField(null=True)
    rating_after = models.IntegerField(null=True)
    provisional = models.BooleanField(default=False, help_text="Of the later of the two ratings.")
    rating_undo = models.JSONField(null=True, help_text="What an annulment needs to put back.")
    experience = models.PositiveSmallIntegerField(default=0)
    stake = models.BigIntegerField(null=True, help_text="Coins brought, in a game for coins.")
    coins = models.BigIntegerField(null=True, help_text="Won or lost.")
    # Copied from the match, so that a player's lists are read from one index with no join.
    game = models.CharField(max_length=40)
    rated = models.BooleanField()
    listed = models.BooleanField()
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("seat",)
        constraints = [
            models.UniqueConstraint(fields=["match", "seat"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["user", "match"], name="one_seat_per_player"),
            # A player stakes their whole balance.
            models.UniqueConstraint(
                fields=["user"],
                condition=models.Q(stake__isnull=False, finished_at__isnull=True),
                name="one_stake_at_a_time",
            ),
        ]
        indexes = [
            models.Index(fields=["user", "started_at", "match", *_FILTERED], name="seats_by_start"),
            models.Index(
                fields=["user", "finished_at", "match", *_FILTERED], name="seats_by_finish"
            ),
            models.Index(
                fields=["hero", "game", "rated", "started_at", "match"],
                condition=models.Q(listed=True, hero__isnull=False),
                name="heroes_by_start",
            ),
            models.Index(
                fields=["hero", "game", "rated", "finished_at", "match"],
                condition=models.Q(listed=True, hero__isnull=False, finished_at__isnull=False),
                name="heroes_by_finish",
            ),
            models.Index(
                fields=["user", "game", "finished_at", "match", "rating_after"],
                condition=models.Q(rating_after__isnull=False),
                name="rating_history",
            ),
            models.Index(
                fields=["user", "game", "outcome", "match"],
                # By name, so that other wins cost nothing more. SQLite would not use it with IN.
                condition=(models.Q(game=CAMPAIGN) | models.Q(game=TUTORIAL))
                & models.Q(outcome="win"),
                name="levels_won",
            ),
        ]

    def __str__(self) -> str:
        return self.user.username if self.user else bot_name(self.bot_level)

    def describe(self) -> "PlayerShape":
        erased = self.user is not None and self.user.deleted
        return {
            "seat": self.seat,
            "user_id": None if erased else self.user_id,
            "username": str(self),
            "bot": self.user is None or self.user.bot,
            "level": self.bot_level or None,
            "hero": self.hero,
            "outcome": self.outcome or None,
            "rating_before": None if erased else self.rating_before,
            "rating_after": None if erased else self.rating_after,
            "provisional": self.provisional,
            "coins": self.coins,
            "experience": self.experience if self.finished_at else None,
        }


class PlayerShape(TypedDict):
    seat: int
    user_id: Annotated[int | None, "Null for one of the site's bots, or a deleted account."]
    username: str
    bot: bool
    level: Annotated[str | None, "Of one of the site's own bots."]
    hero: Annotated[str | None, "Its name, in a match with heroes."]
    outcome: Annotated[str, tuple(Player.Outcome.values)] | None
    rating_before: int | None
    rating_after: int | None
    provisional: bool
    coins: Annotated[int | None, "Won or lost, in a game for coins."]
    experience: int | None


def bot_name(level: str) -> str:
    # No user's name has a space.
    return f"{level.capitalize()} bot"


class Entry(models.Model):
    """One line of a match's log. Rows are only ever added, and the key decides every race."""

    pk = models.CompositePrimaryKey("match", "ply")
    match = models.ForeignKey(Match, models.CASCADE, related_name="entries", db_index=False)
    ply = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.TextField(help_text="JSON")
    at = models.BigIntegerField(help_text="Milliseconds since 1970")

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"Entry {self.ply}"
