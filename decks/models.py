import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

MOST_NAME_LENGTH = 60
CODE_LENGTH = 8
_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily misread


class StoredSet(models.Model):
    """A set of cards. The cards themselves are in its versions."""

    id = models.CharField(primary_key=True, max_length=40)
    name = models.CharField(max_length=MOST_NAME_LENGTH)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        related_name="sets",
        help_text="Null for a set that comes with the site.",
    )

    def __str__(self) -> str:
        return self.name


class SetVersion(models.Model):
    """It never changes once it is stored."""

    set = models.ForeignKey(StoredSet, models.CASCADE, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    # Not a JSONField: PostgreSQL would reorder the starter decks.
    content = models.TextField(help_text="Its typed values, as JSON.")
    heroes = models.JSONField(help_text="As in `content`, for searches.")
    digest = models.CharField(max_length=64, help_text="Of whatever it was read from.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["set", "number"], name="one_set_version")]

    def __str__(self) -> str:
        return f"Version {self.number} of {self.set_id}"


def new_deck_id() -> str:
    return secrets.token_hex(8)


def new_deck_code() -> str:
    return "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(CODE_LENGTH))


class StoredDeck(models.Model):
    """It may be unfinished, or name cards that its set no longer has."""

    id = models.CharField(primary_key=True, max_length=16, default=new_deck_id)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_deck_code)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks")
    set = models.ForeignKey(StoredSet, models.PROTECT, related_name="+")
    name = models.CharField(max_length=MOST_NAME_LENGTH)
    hero = models.TextField()
    cards = models.JSONField(help_text="From a card's name to its copies.")
    revision = models.PositiveIntegerField(default=1)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
