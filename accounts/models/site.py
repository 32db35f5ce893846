"""What the site's owner sets in the admin."""

import secrets
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from games.catalog import GAMES, is_offered


class SiteSettings(models.Model):
    """One row, read wherever it matters, so a change needs no restart."""

    class Registration(models.TextChoices):
        OPEN = "open", "Open to all"
        INVITATION = "invitation", "By invitation link"
        CLOSED = "closed", "Closed"

    id = models.SmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(max_length=30, default="Battlecards")
    contact = models.CharField(
        max_length=200, blank=True, help_text="Whom players should ask for help, and how."
    )
    members_only = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Only registered players who are signed in can see the site or use its API. "
        "There are then no guests, and a new account needs an invitation.",
    )
    registration = models.CharField(max_length=10, choices=Registration, default=Registration.OPEN)
    guests_may_play = models.BooleanField(default=True)
    workshop = models.BooleanField(
        default=True, help_text="Players may make their own sets of cards, and play them."
    )
    # The ones left out, so that a game which a later version adds is offered.
    withheld_games = models.JSONField(default=list, editable=False)
    announcement = models.CharField(max_length=500, blank=True, editable=False)
    announced_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls.objects.first() or cls()

    @property
    def admits_guests(self) -> bool:
        return self.guests_may_play and not self.members_only

    @property
    def registration_in_force(self) -> str:
        """A site for members would be open to anybody, if anybody could become one."""
        if self.members_only and self.registration == self.Registration.OPEN:
            return self.Registration.INVITATION
        return self.registration

    def offers(self, game: str) -> bool:
        return is_offered(game, self.withheld_games)

    @property
    def games(self) -> list[str]:
        """Those that rooms can be made for."""
        return [name for name in GAMES if self.offers(name)]

    @property
    def current_announcement(self) -> str:
        standing = self.announced_until and self.announced_until > timezone.now()
        return self.announcement if standing else ""


def new_invitation_code() -> str:
    return secrets.token_hex(10)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    code = models.CharField(max_length=20, unique=True, default=new_invitation_code, editable=False)
    note = models.CharField(max_length=100, blank=True, help_text="Whom it is for.")
    uses_left = models.PositiveSmallIntegerField(default=1)
    expires_at = models.DateTimeField(default=in_two_weeks)

    def __str__(self) -> str:
        return self.note or "Invitation"
