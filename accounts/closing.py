"""How accounts end."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import friends, sanctions
from accounts.models import Block, Mailbox, SignIn, User


def anonymise(user: User) -> None:
    """The row stays, with nothing personal in it, because other people's matches refer to it."""
    with transaction.atomic():
        user.username = f"Deleted-{secrets.token_hex(5)}"
        user.set_unusable_password()
        user.email = user.avatar = user.last_address = user.last_browser = ""
        user.former_name, user.former_name_key = "", None
        user.is_active, user.deleted = False, True
        user.save()
        user.sign_ins.all().delete()
        user.earlier_names.all().delete()
        Block.objects.filter(Q(blocker=user) | Q(blocked=user)).delete()
        friends.end_all(user.pk)
        Mailbox.objects.filter(user=user).delete()
        user.quotes.all().delete()
        user.reports.update(username=user.username, card_set="", cards="", tournament_text="")
        user.reports_made.update(text="")
        user.sanctions.update(browser="", address="")


def abandoned_guests() -> QuerySet[User]:
    """Guests whom nobody can sign in as any more."""
    return User.objects.filter(
        ~Exists(SignIn.objects.filter(user=OuterRef("pk"))),
        ~Exists(sanctions.in_force().filter(user=OuterRef("pk"))),
        guest=True,
        has_history=False,
        date_joined__lt=timezone.now() - timedelta(hours=1),
    )
