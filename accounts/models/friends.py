from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from accounts.models.users import User


class FriendshipQuerySet(models.QuerySet["Friendship"]):
    def of(self, user_id: int) -> "FriendshipQuerySet":
        return self.filter(Q(sender=user_id) | Q(receiver=user_id))

    def between(self, a_id: int, b_id: int) -> "FriendshipQuerySet":
        return self.filter(Q(sender=a_id, receiver=b_id) | Q(sender=b_id, receiver=a_id))


class Friendship(models.Model):
    """A request, until its receiver accepts it."""

    sender = models.ForeignKey(User, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(User, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)
    since = models.DateTimeField(default=timezone.now, help_text="When it was sent, or accepted.")

    objects = FriendshipQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("sender", "receiver"), Greatest("sender", "receiver"), name="one_per_pair"
            ),
            models.CheckConstraint(condition=~Q(sender=F("receiver")), name="not_own_friend"),
        ]

    def __str__(self) -> str:
        return f"Friendship {self.pk}"
