import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from decks.models.sets import MOST_NAME_LENGTH, StoredSet

CODE_LENGTH = 8
_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily misread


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
