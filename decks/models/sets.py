import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

MOST_NAME_LENGTH = 60


def new_set_id() -> str:
    """Too long to guess, because whoever has it can read an unlisted set."""
    return secrets.token_hex(8)


class StoredSet(models.Model):
    """A set of cards. The cards themselves are in its versions, and in its author's draft."""

    class State(models.TextChoices):
        ACTIVE = "active"
        TAKEN_DOWN = "taken_down"
        DELETED = "deleted"  # the row stays for the sake of replays

    id = models.CharField(primary_key=True, max_length=40, default=new_set_id)
    name = models.CharField(max_length=MOST_NAME_LENGTH)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        related_name="sets",
        help_text="Null for a set that comes with the site, or that has been deleted.",
    )
    state = models.CharField(max_length=10, choices=State, default=State.ACTIVE)
    listed = models.BooleanField("in the gallery", default=False)
    listed_at = models.DateTimeField("first listed", null=True)
    plays = models.PositiveIntegerField(default=0, help_text="The matches that the gallery counts.")

    class Meta:
        verbose_name = "set"

    def __str__(self) -> str:
        return self.name or self.id  # a deleted set has no name

    @property
    def shown_name(self) -> str | None:
        """Rooms and records outlast a set, but do not repeat its name."""
        return self.name if self.state == self.State.ACTIVE else None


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
