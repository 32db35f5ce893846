"""Blocks, reports and sanctions."""

from datetime import UTC, datetime
from typing import Annotated, TypedDict

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models.users import User

FOR_GOOD = datetime(9000, 1, 1, tzinfo=UTC)


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class Report(models.Model):
    """It keeps copies of its evidence, which outlive the room and the chat."""

    class Reason(models.TextChoices):
        ABUSE = "abuse"
        NAME = "name"
        CHEATING = "cheating"
        OTHER = "other"

    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="reports_made")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="reports")
    username = models.TextField("name at the time")
    reason = models.CharField(max_length=8, choices=Reason)
    text = models.TextField(blank=True)
    match = models.CharField(max_length=16, blank=True)
    card_set = models.CharField(max_length=40, blank=True)
    cards = models.TextField(blank=True, help_text="A copy, erased with their author's account.")
    tournament = models.CharField(max_length=16, blank=True, db_default="")
    tournament_text = models.TextField(
        blank=True, db_default="", help_text="A copy, erased with its organiser's account."
    )
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, db_index=True)
    verdict = models.TextField(blank=True)

    class Meta:
        permissions = [("moderate", "Can sanction players and act on rooms, matches and chat")]

    def __str__(self) -> str:
        if self.tournament:
            return f"{self.username}: a tournament"
        return f"{self.username}: {'a set of cards' if self.card_set else self.reason}"


class Quote(models.Model):
    """A copy of a chat line, as evidence. It is erased with its speaker's account."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="quotes")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="quotes")
    username = models.TextField("name at the time")
    line = models.BigIntegerField()
    text = models.TextField()
    said_at = models.DateTimeField()
    reported = models.BooleanField(default=False)

    class Meta:
        ordering = ("line",)

    def __str__(self) -> str:
        return self.text


class Sanction(models.Model):
    class Kind(models.TextChoices):
        WARN = "warn", "Warning"
        MUTE = "mute", "Mute"
        RENAME = "rename", "New name"
        BAN = "ban", "Ban"

    user = models.ForeignKey(User, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=6, choices=Kind)
    reason = models.CharField(max_length=500)
    moderator = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    # A rename gets it too, when the player chooses a name.
    until = models.DateTimeField(null=True, help_text="Of a mute or a ban. Lifting one sets it.")
    lifted = models.BooleanField(default=False)
    seen = models.BooleanField(default=False)
    # A ban can also cover new accounts from where the player last was.
    browser = models.CharField(max_length=32, blank=True)
    address = models.CharField(max_length=45, blank=True)

    class Meta:
        indexes = [models.Index(fields=["kind", "until"])]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} for {self.user}"

    @property
    def in_force(self) -> bool:
        if self.until:
            return self.until > timezone.now()
        still_renamed = self.kind != self.Kind.RENAME or bool(self.user.former_name)
        return still_renamed and not self.lifted

    def explain(self) -> str:
        if self.kind == self.Kind.RENAME and self.lifted:
            return _("A moderator has given you back the name %(name)s.") % {"name": self.user}
        what = {
            "warn": _("A moderator has warned you."),
            "rename": _("A moderator has renamed you %(name)s."),
            "mute": _("You cannot chat, for good."),
            "ban": _("You are banned for good."),
        }
        blanks = {"name": str(self.user), "reason": self.reason}
        if self.until and self.until != FOR_GOOD:
            what["mute"] = _("You cannot chat, until %(time)s.")
            what["ban"] = _("You are banned until %(time)s.")
            blanks["time"] = f"{self.until:%Y-%m-%d %H:%M} UTC"
        reason = _("Reason: %(reason)s")
        return f"{what[self.kind]} {reason}" % blanks

    def describe(self) -> "SanctionBody":
        return {"id": self.pk, "kind": self.kind, "message": self.explain()}


class SanctionBody(TypedDict):
    id: int
    kind: Annotated[str, Sanction.Kind.values]
    message: str
