"""Imposing sanctions and asking about them. One ends when its time passes: nothing has to run."""

import secrets
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import sql
from accounts.models import Sanction, SanctionBody, User
from accounts.models.conduct import FOR_GOOD
from accounts.refusals import Refusal
from accounts.signals import announce_change, announce_name

# Addresses are shared, and change hands.
ADDRESS_BAN = timedelta(days=1)
DOUBLE_CLICK = timedelta(minutes=5)


def prepare(
    sanction: Sanction, term: timedelta | None, *, cover_browser: bool, cover_address: bool
) -> None:
    if sanction.kind in (Sanction.Kind.MUTE, Sanction.Kind.BAN):
        sanction.until = sanction.created_at + term if term else FOR_GOOD
    if sanction.kind == Sanction.Kind.BAN:
        sanction.browser = sanction.user.last_browser if cover_browser else ""
        sanction.address = sanction.user.last_address if cover_address else ""


def is_repeat(sanction: Sanction) -> bool:
    """Whether the same, for at least as long, was imposed a moment ago."""
    same = {name: getattr(sanction, name) for name in ("kind", "reason", "browser", "address")}
    recent = sanction.user.sanctions.filter(created_at__gt=sanction.created_at - DOUBLE_CLICK)
    if sanction.until:
        recent = recent.filter(until__gt=sanction.until - DOUBLE_CLICK)
    else:  # a rename ends when the player chooses a name, which may need another
        recent = recent.filter(until=None)
    return recent.filter(lifted=False, **same).exists()


def impose(sanction: Sanction) -> None:
    user = sanction.user
    if sanction.kind == Sanction.Kind.RENAME:
        if not user.former_name_key:
            user.former_name, user.former_name_key = user.username, user.name_key
        user.username = f"Player-{secrets.token_hex(4)}"
        # The skeleton stays, so nobody takes a look-alike of the old name either.
        changed = ["username", "name_key", "unaccented_key", "former_name", "former_name_key"]
        user.save(update_fields=changed)
        announce_name(user.pk)
    sanction.save()
    announce_change(user.pk)


def lift(sanction: Sanction) -> None:
    """A mute or a ban ends, a warning is withdrawn, and a name is given back."""
    user, sanction.lifted, sanction.seen = sanction.user, True, True
    if sanction.until:
        sanction.until = timezone.now()
    if sanction.kind == Sanction.Kind.RENAME:
        user.sanctions.filter(kind=sanction.kind, until=None).update(lifted=True, seen=True)
        user.username, user.former_name, user.former_name_key = user.former_name, "", None
        user.save()
        announce_name(user.pk)
        sanction.seen = False  # so that the player is told
    sanction.save()
    announce_change(user.pk)


def in_force() -> QuerySet[Sanction]:
    """The mutes and bans that have not ended."""
    return Sanction.objects.filter(until__gt=timezone.now())


def standing(user_id: int, kind: Sanction.Kind) -> Sanction | None:
    return in_force().filter(user=user_id, kind=kind).order_by("-until").first()


def refuse_if_banned(user_id: int) -> None:
    if ban := standing(user_id, Sanction.Kind.BAN):
        raise Refusal("banned", ban.explain())


def unseen(user_id: int) -> list[SanctionBody]:
    found = Sanction.objects.filter(user=user_id, seen=False).order_by("pk")
    return [sanction.describe() for sanction in found]


def ban_covering(address: str, browser: str) -> Sanction | None:
    covers = Q(address=address, created_at__gt=timezone.now() - ADDRESS_BAN)
    if browser:
        covers |= Q(browser=browser)
    return in_force().filter(covers, kind=Sanction.Kind.BAN).first()


def shut_out(for_more_than: timedelta | None = None) -> list[QuerySet[Any, Any]]:
    """The ids of users who may not play, as subqueries: each of them has an index."""
    bans = in_force().filter(kind=Sanction.Kind.BAN)
    if for_more_than:
        bans = bans.filter(until__gt=timezone.now() + for_more_than)
    return [bans.values("user"), User.objects.filter(is_active=False).values("pk")]


def shut_out_among(table: str, column: str, where: str = "TRUE") -> set[int]:
    """The same users, if a table's column names them. It is cheap enough to ask every second."""
    named = f"SELECT {column} AS id FROM {table} WHERE {where} AND {column} IN"
    found = f"""FROM (
        {named} (SELECT user_id FROM accounts_sanction WHERE kind = %s AND until > %s)
        UNION {named} (SELECT id FROM accounts_user WHERE NOT is_active)
    ) found"""
    return {pk for (pk,) in sql.select("id", found, Sanction.Kind.BAN, sql.moment(timezone.now()))}


def without_shut_out(users: QuerySet[User]) -> QuerySet[User]:
    for ids in shut_out():
        users = users.exclude(pk__in=ids)
    return users
