"""Times that are integers are milliseconds since 1970, by the database's clock."""

from django.conf import settings
from django.db import models

from matches.models import ID_LENGTH, bot_name
from matches.models.records import new_public_id
from matches.options import is_slow
from matches.series import Side
from tournaments.pairing.field import Format, Outcome

MOST_NAME_LENGTH = 60
MOST_REASON_LENGTH = 200
MOST_PLAYERS = 256
MOST_IN_ROUND_ROBIN = 20


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def under_way(self) -> "TournamentQuerySet":
        return self.filter(status__in=[Tournament.Status.OPEN, Tournament.Status.RUNNING])

    def of(self, user_id: int, active: bool = False) -> "TournamentQuerySet":
        """Those that the user organises or has entered. With `active`, not those that they left."""
        entries = Entrant.objects.active() if active else Entrant.objects.listed()
        entered = entries.filter(user=user_id).values("tournament")
        return self.filter(models.Q(organiser=user_id) | models.Q(pk__in=entered))


class Tournament(models.Model):
    """Whatever changes it, or a row that belongs to it, locks it first and raises its version."""

    class Status(models.TextChoices):
        OPEN = "open"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Cause(models.TextChoices):
        """Of its being cancelled."""

        ORGANISER = "organiser"
        MODERATOR = "moderator"
        TOO_FEW_PLAYERS = "too_few_players"
        NEVER_STARTED = "never_started"
        UNPLAYABLE = "unplayable"  # its game or its set has gone

    # Too long to guess, because whoever has it can read and enter one that is not public.
    public_id = models.CharField("id", max_length=ID_LENGTH, unique=True, default=new_public_id)
    name = models.CharField(max_length=MOST_NAME_LENGTH)
    hidden = models.BooleanField(default=False, help_text="Its name, and its organiser's reasons.")
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    public = models.BooleanField(default=False)
    game = models.CharField(max_length=40)
    options = models.JSONField(help_text="Of each match.")
    set_version = models.PositiveIntegerField(null=True, help_text="In a game with decks.")
    format = models.CharField(max_length=11, choices=[(each.value, each.value) for each in Format])
    rounds = models.PositiveSmallIntegerField(null=True, help_text="If null, the start sets it.")
    best_of = models.PositiveSmallIntegerField(default=1)
    break_seconds = models.PositiveIntegerField()
    show_up_seconds = models.PositiveIntegerField()
    starts_at = models.DateTimeField(null=True, help_text="If null, its organiser starts it.")

    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    cancelled_because = models.CharField(max_length=15, choices=Cause, blank=True)
    round = models.PositiveSmallIntegerField(default=0, help_text="The latest that is paired.")
    next_round_at = models.BigIntegerField(null=True, help_text="During a break.")
    paused_at = models.BigIntegerField(null=True)
    leased_until = models.BigIntegerField(null=True, help_text="While a process pairs a round.")
    due_at = models.BigIntegerField(null=True, help_text="When time alone will next change it.")
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    objects = TournamentQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tournaments_due"
            ),
            models.Index(
                fields=["status", "id"], condition=models.Q(public=True), name="public_tournaments"
            ),
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def shown_name(self) -> str | None:
        """A name is erased with its organiser's account."""
        return None if self.hidden else self.name or None

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.CANCELLED)

    @property
    def is_slow(self) -> bool:
        return is_slow(self.options)

    @property
    def is_knockout(self) -> bool:
        return self.format == Format.KNOCKOUT

    @property
    def most_players(self) -> int:
        return MOST_IN_ROUND_ROBIN if self.format == Format.ROUND_ROBIN else MOST_PLAYERS


class EntrantQuerySet(models.QuerySet["Entrant"]):
    def active(self) -> "EntrantQuerySet":
        return self.filter(status=Entrant.Status.ACTIVE)

    def listed(self) -> "EntrantQuerySet":
        """Somebody who was removed before the start has a row only so that they stay out."""
        return self.filter(models.Q(status=Entrant.Status.ACTIVE) | models.Q(seed__isnull=False))


class Entrant(models.Model):
    """A person, or one of the site's bots."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        WITHDRAWN = "withdrawn"  # by choice, or by deleting their account
        ABSENT = "absent"  # twice
        REMOVED = "removed"  # by the organiser, or by a ban

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    bot_level = models.CharField(max_length=10, blank=True)
    hero = models.TextField(blank=True)
    deck = models.TextField(blank=True)  # its id, which is secret
    cards = models.JSONField(default=dict, help_text="The deck as it stood on entry.")
    rating = models.IntegerField(null=True, help_text="On entry, and then at the start.")
    seed = models.PositiveSmallIntegerField(null=True, help_text="From the start on.")
    status = models.CharField(max_length=9, choices=Status, default=Status.ACTIVE)
    won = models.BooleanField(default=False, help_text="The tournament, alone or shared.")

    objects = EntrantQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="one_entry_per_user"),
            # A match's record knows a bot only by its level.
            models.UniqueConstraint(
                fields=["tournament", "bot_level"],
                condition=models.Q(user=None),
                name="one_bot_per_level",
            ),
        ]

    def __str__(self) -> str:
        return self.user.username if self.user else bot_name(self.bot_level)

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def side(self) -> Side:
        return Side(self.user_id, self.bot_level)


class Pairing(models.Model):
    """Two entrants who meet in a round, or one with a bye."""

    class Reason(models.TextChoices):
        """For its outcome."""

        PLAYED = "played"
        BYE = "bye"
        NO_SHOW = "no_show"
        WITHDRAWN = "withdrawn"
        CORRECTED = "corrected"
        ANNULLED = "annulled"  # a match that decided it, too late to play it again
        UNDECIDED = "undecided"  # too many of its matches were drawn or void

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    series = models.CharField(max_length=ID_LENGTH, unique=True, default=new_public_id)
    outcome = models.CharField(
        max_length=7, choices=[(each.value, each.value) for each in Outcome], blank=True
    )
    reason = models.CharField(max_length=9, choices=Reason, blank=True)

    room = models.BigIntegerField(null=True, help_text="While it has one.")
    code = models.CharField(max_length=6, blank=True, help_text="Of its latest room.")
    show_up_by = models.BigIntegerField(null=True, help_text="Less the site's `Downtime`.")

    # Copied from its matches, so that a page need not read them.
    matches = models.JSONField(default=list, help_text="Their ids, oldest first.")
    live = models.BooleanField(default=False, help_text="Whether the latest is being played.")
    first_wins = models.PositiveSmallIntegerField(default=0)
    second_wins = models.PositiveSmallIntegerField(default=0)
    draws = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ("round", "number")
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "number"], name="one_pairing")
        ]

    def __str__(self) -> str:
        return f"Board {self.number} of round {self.round}"

    @property
    def entrants(self) -> list[Entrant]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def entrant_ids(self) -> list[int]:
        return [self.first_id, self.second_id] if self.second_id else [self.first_id]

    @property
    def user_ids(self) -> list[int]:
        return [entrant.user_id for entrant in self.entrants if entrant.user_id]

    @property
    def loser_ids(self) -> list[int]:
        sides = {Outcome.FIRST: self.first_id, Outcome.SECOND: self.second_id}
        lost = self.outcome and self.outcome != Outcome.DRAW
        return [pk for side, pk in sides.items() if lost and pk and side != self.outcome]

    @property
    def awaits_players(self) -> bool:
        return self.room is not None and not (self.outcome or self.live)


class Correction(models.Model):
    """The organiser has set a pairing's outcome. Everybody can read why."""

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="corrections")
    outcome = models.CharField(max_length=7)
    reason = models.CharField(max_length=MOST_REASON_LENGTH)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.reason


class Wakeup(models.Model):
    """Something has happened that the engine has yet to act on.

    It is stored in the same transaction, and takes no lock, so the end of a match waits for none.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="wakeups")
    series = models.CharField(max_length=ID_LENGTH, blank=True, help_text="If one of its matches.")

    def __str__(self) -> str:
        return f"Wakeup {self.pk}"
