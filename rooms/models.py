"""What is live. Times are milliseconds since 1970, by the database's clock.

A *visitor* is a user's id, or a random negative number for a socket that has not signed in.
"""

from typing import Any

from django.conf import settings
from django.db import models

from accounts.models import Block
from accounts.models.users import random_id
from games import catalog
from matches.models import Match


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


class RoomQuerySet(models.QuerySet["Room"]):
    def showing(self, match: Match) -> "RoomQuerySet":
        """The room that shows its result, by itself or in the score of a series."""
        if match.series is None:
            return self.filter(match=match)
        # By id, so that it is still found if it begins its next match meanwhile.
        room_ids = self.filter(match__series=match.series).values_list("pk", flat=True)
        return self.filter(pk__in=list(room_ids))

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


class Clock(models.Model):
    """One narrow row per live match, which every entry locks and moves on."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    ply = models.PositiveIntegerField(default=0)
    deadline = models.BigIntegerField(help_text="In a slow match, less the site's `Downtime`.")
    allowance = models.PositiveIntegerField(help_text="The whole length of the current turn.")
    bot_due = models.BigIntegerField(null=True, help_text="When any process may play the bot.")
    out = models.PositiveSmallIntegerField(default=0, help_text="A bit for each seat that is out.")
    slow = models.BooleanField(default=False, db_default=False)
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


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def open(self, now: int) -> "ChallengeQuerySet":
        return self.filter(status="open", expires_at__gt=now, game__in=catalog.names())

    def pending(self) -> "ChallengeQuerySet":
        """Open, or accepted and waiting for its players to start a live match."""
        return self.filter(models.Q(status="open") | models.Q(room__isnull=False))

    def of(self, user_id: int) -> "ChallengeQuerySet":
        return self.filter(models.Q(sender=user_id) | models.Q(recipient=user_id))

    def delivered(self) -> "ChallengeQuerySet":
        """One from a blocked player is stored like any other, and only its sender sees it."""
        blocked = Block.objects.filter(
            blocker=models.OuterRef("recipient"), blocked=models.OuterRef("sender")
        )
        return self.filter(~models.Exists(blocked), is_offer=False)


class Challenge(models.Model):
    """A proposal of a match: to one player, or as an *offer* to whoever has its code."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        CANCELLED = "cancelled"
        EXPIRED = "expired"

    id = models.BigIntegerField(primary_key=True, default=random_id)
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    recipient = models.ForeignKey(  # of an offer, whoever took it
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+", db_index=False
    )
    is_offer = models.BooleanField(default=False)
    public = models.BooleanField(default=False, help_text="An offer that is made in the hall.")
    to_stranger = models.BooleanField(default=False, help_text="To neither a friend nor a bot.")
    game = models.CharField(max_length=40)
    options = models.JSONField()
    hero = models.TextField(blank=True)
    deck = models.TextField(blank=True)  # its id, which is secret
    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    code = models.CharField(max_length=6, blank=True, help_text="An offer's, or else its room's.")
    room = models.BigIntegerField(null=True, help_text="Until its live match starts.")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")  # if slow
    created_at = models.BigIntegerField()
    changed_at = models.BigIntegerField()
    expires_at = models.BigIntegerField(
        db_index=True, help_text="When it lapses or, once it is settled, is deleted."
    )

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        verbose_name = "offer"  # the admin shows only those
        constraints = [
            models.UniqueConstraint(
                fields=["code"],
                condition=models.Q(is_offer=True, status__in=["open", "accepted"]),
                name="one_offer_per_code",
            )
        ]
        indexes = [
            models.Index(fields=["sender", "status"]),
            models.Index(fields=["recipient", "status"]),
            models.Index(fields=["code"]),
            models.Index(fields=["created_at"], name="challenges_by_start"),
            models.Index(
                fields=["room"], condition=models.Q(room__isnull=False), name="challenges_in_rooms"
            ),
            models.Index(
                fields=["created_at"],
                condition=models.Q(public=True, status="open"),
                name="offers_in_hall",
            ),
        ]

    def __str__(self) -> str:
        return f"{'Offer' if self.is_offer else 'Challenge'} {self.pk}"


class Walkout(models.Model):
    """A player left a quick match before their first move."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Walkout {self.pk}"


class LineQuerySet(models.QuerySet["Line"]):
    def of_room(self, room_id: int | None) -> "LineQuerySet":
        """With None, of the hall."""
        return self.filter(slow=False, room=room_id)

    def of_slow_matches(self, *match_ids: int | None) -> "LineQuerySet":
        return self.filter(slow=True, match__in=match_ids)


class Line(models.Model):
    """A line of chat. It outlives its room, so it names the room by number only."""

    room = models.BigIntegerField(null=True)  # null in the hall and in a slow match
    match = models.BigIntegerField(null=True, help_text="The room's latest, or else its first.")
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


class Notice(models.Model):
    """An event about an account or from a moderator, on its way to the sockets of every process."""

    user = models.BigIntegerField(null=True)  # null for everybody
    event = models.CharField(max_length=20)
    args = models.JSONField()
    at = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return self.event
