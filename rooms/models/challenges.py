from django.conf import settings
from django.db import models

from accounts.models import Block
from accounts.models.users import random_id
from games import catalog
from matches.models import Match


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
