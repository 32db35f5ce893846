"""Rooms, and the queue that leads into one."""

from django.conf import settings
from django.db import models

from matches.models import Match


class RoomQuerySet(models.QuerySet["Room"]):
    def showing(self, match: Match) -> "RoomQuerySet":
        """The room that shows its result, by itself or in the score of a series."""
        if match.series is None:
            return self.filter(match=match)
        # By id, so that it is still found if it begins its next match meanwhile.
        room_ids = self.filter(match__series=match.series).values_list("pk", flat=True)
        return self.filter(pk__in=list(room_ids))

    def reserved_for(self, user_id: int) -> "RoomQuerySet":
        """It reads every room, so it is for rare changes."""
        return self.filter(models.Q(reserved__0__0=user_id) | models.Q(reserved__1__0=user_id))

    def raise_version(self) -> None:
        """Every change to a room or its members must raise its version, in the same transaction.

        Each process compares versions with its cache, and announces the rooms that are newer.
        """
        in_order = self.select_for_update(no_key=True).order_by("pk").values("pk")
        self.model.objects.filter(pk__in=in_order).update(version=models.F("version") + 1)


class Room(models.Model):
    class Start(models.TextChoices):
        AUTO = "auto"
        READY = "ready"
        HOST = "host"

    code = models.CharField(max_length=6, unique=True)
    name = models.TextField(blank=True)
    name_key = models.TextField(null=True, blank=True, unique=True)  # public rooms only
    game = models.CharField(max_length=40)
    options = models.JSONField()
    public = models.BooleanField()
    quick = models.BooleanField(default=False, help_text="Made by the queue.")
    start = models.CharField(max_length=5, choices=Start)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")  # the latest
    barred = models.JSONField(default=list, help_text="Users whom the host has removed.")
    reserved = models.JSONField(null=True, help_text="The only users who may sit, by seat.")
    pairing = models.JSONField(null=True, help_text="In a tournament, the terms of its matches.")
    version = models.PositiveIntegerField(default=0)
    events = models.JSONField(default=list, help_text="What its latest changes did.")
    changed_at = models.BigIntegerField(db_index=True)
    due_at = models.BigIntegerField(null=True)  # when its format moves on, unless it is playing
    awaits_result = models.BooleanField(
        default=False, help_text="Its format has yet to act on the end of its latest match."
    )

    objects = RoomQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tables_due"
            )
        ]

    def __str__(self) -> str:
        return self.code


class Member(models.Model):
    """A player, a bot or a spectator in a room."""

    class Part(models.TextChoices):
        DEALT_IN = "dealt_in"
        SAT_OUT = "sat_out"

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    visitor = models.BigIntegerField(null=True, unique=True)  # null for a bot
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    bot_level = models.CharField(max_length=10, blank=True)
    # A player who leaves their seat is still a player; one who came to watch is not.
    player = models.BooleanField()
    seat = models.PositiveSmallIntegerField(null=True)
    hero = models.TextField(blank=True)
    deck = models.TextField(blank=True, db_default="", default="")  # its id, which is secret
    ready = models.BooleanField(default=False)
    part = models.CharField(max_length=8, choices=Part, blank=True)  # in the room's latest match
    missed = models.PositiveSmallIntegerField(default=0)  # matches in a row, at an open table
    away_since = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "seat"], name="one_member_per_seat")]

    def __str__(self) -> str:
        return f"Member {self.pk}"

    @property
    def dealt_in(self) -> bool:
        return self.part == self.Part.DEALT_IN

    @property
    def in_other_match(self) -> bool:
        """A ready player sits out only while their coins are in a match that they have left."""
        return self.ready and self.part == self.Part.SAT_OUT


class Receipt(models.Model):
    """A call with this idempotency key has taken effect."""

    pk = models.CompositePrimaryKey("visitor", "key")
    visitor = models.BigIntegerField()
    key = models.CharField(max_length=64)
    at = models.BigIntegerField(db_index=True)
    challenge = models.BigIntegerField(null=True, help_text="The one that it made.")

    def __str__(self) -> str:
        return self.key


class Ticket(models.Model):
    """A place in the queue for a quick match."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.CharField(max_length=40)
    hero = models.TextField(blank=True)
    deck = models.TextField(blank=True, db_default="", default="")  # its id, which is secret
    rating = models.IntegerField()
    since = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Ticket {self.pk}"


class Walkout(models.Model):
    """A player left a quick match before their first move."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Walkout {self.pk}"
