"""Who may moderate, and whom."""

from django.db.models import Exists, OuterRef, Q

from accounts.models import User

MODERATE = "accounts.moderate"
_STAFF = Q(is_staff=True) | Q(is_superuser=True)


def may_moderate(user: User) -> bool:
    return user.has_perm(MODERATE)


def is_protected(user: User) -> bool:
    """From moderators: staff, and what remains of a deleted account."""
    return User.objects.filter(_STAFF | Q(deleted=True), pk=user.pk).exists()


def hidden_reports(moderator: User) -> Q:
    """The reports that this moderator may not know of: those about staff are for the owner."""
    about_staff = Exists(User.objects.filter(_STAFF, pk=OuterRef("user")))
    return Q(pk__in=[]) if moderator.is_superuser else Q(about_staff)
