"""Imposing sanctions and asking about them. One ends when its time passes: nothing has to run."""

import secrets
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.guards.callers import Caller
from accounts.models import Sanction, User
from accounts.models.conduct import FOR_GOOD
from accounts.signals import announce_change

# Addresses are shared, and change hands.
ADDRESS_BAN = timedelta(days=1)
DOUBLE_CLICK = timedelta(minutes=5)


def impose(
    sanction: Sanction, term: timedelta | None, *, cover_browser: bool, cover_address: bool
) -> None:
    user = sanction.user
    if sanction.kind in (Sanction.Kind.MUTE, Sanction.Kind.BAN):
        sanction.until = timezone.now() + term if term else FOR_GOOD
    if sanction.kind == Sanction.Kind.BAN:
        sanction.browser = user.last_browser if cover_browser else ""
        sanction.address = user.last_address if cover_address else ""
    if sanction.kind == Sanction.Kind.RENAME:
        if not user.former_name_key:
            user.former_name, user.former_name_key = user.username, user.name_key
        user.username = f"Player-{secrets.token_hex(4)}"
        # The skeleton stays, so nobody takes a look-alike of the old name either.
        user.save(update_fields=["username", "name_key", "former_name", "former_name_key"])
    sanction.save()
    announce_change(user.pk)


def is_repeat(sanction: Sanction, term: timedelta | None) -> bool:
    """Whether the same was imposed a moment ago, or is still in force."""
    now = timezone.now()
    alike = sanction.user.sanctions.filter(kind=sanction.kind, reason=sanction.reason, lifted=False)
    recent = alike.filter(Q(created_at__gt=now - DOUBLE_CLICK) | Q(until__gt=now))
    return any(
        other.until is None
        or abs((other.created_at + term if term else FOR_GOOD) - other.until) < DOUBLE_CLICK
        for other in recent
    )


def lift(sanction: Sanction) -> None:
    """A mute or a ban ends, a warning is withdrawn, and a name is given back."""
    user, sanction.lifted, sanction.seen = sanction.user, True, True
    if sanction.until:
        sanction.until = timezone.now()
    if sanction.kind == Sanction.Kind.RENAME:
        user.sanctions.filter(kind=sanction.kind).update(lifted=True, seen=True)
        user.username, user.former_name, user.former_name_key = user.former_name, "", None
        user.save()
        sanction.seen = False  # so that the player is told
    sanction.save()


def standing(user_id: int, kind: Sanction.Kind) -> Sanction | None:
    in_force = Sanction.objects.filter(user=user_id, kind=kind, until__gt=timezone.now())
    return in_force.order_by("-until").first()


def unseen(user_id: int) -> list[dict[str, Any]]:
    found = Sanction.objects.filter(user=user_id, seen=False).order_by("pk")
    return [sanction.describe() for sanction in found]


def ban_covering(caller: Caller) -> Sanction | None:
    now = timezone.now()
    covers = Q(address=caller.address, created_at__gt=now - ADDRESS_BAN)
    if caller.browser:
        covers |= Q(browser=caller.browser)
    return Sanction.objects.filter(covers, kind=Sanction.Kind.BAN, until__gt=now).first()


def banned() -> QuerySet[Any, Any]:
    """Users' ids, as a subquery."""
    return Sanction.objects.filter(kind=Sanction.Kind.BAN, until__gt=timezone.now()).values("user")


def shut_out() -> list[QuerySet[Any, Any]]:
    """The ids of users who may not play, as subqueries: each of them has an index."""
    return [banned(), User.objects.filter(is_active=False).values("pk")]
