"""Confirming an address, choosing what is sent to it, and unsubscribing."""

from datetime import timedelta
from typing import Annotated, Any, TypedDict

from django.conf import settings
from django.core import signing
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.guards import limits
from accounts.models import Mailbox, User
from accounts.models.mail import AT_ONCE
from accounts.refusals import Refusal

LINK_LIFETIME = timedelta(days=1)
LANGUAGES = [code for code, _name in settings.LANGUAGES]
_SALT = "confirm an address"


class MailSettingsShape(TypedDict):
    sends_mail: Annotated[bool, "Whether the site has a mail server."]
    email: str
    confirmed: bool
    turns: bool
    deadlines: bool
    challenges: bool
    language: Annotated[str, LANGUAGES]
    failing: Annotated[bool, "Whether the latest try to send to this address failed."]


def describe(user: User) -> MailSettingsShape:
    box = Mailbox.objects.filter(user=user).first() or Mailbox(**_at_first(user))
    return {
        "sends_mail": settings.CAN_SEND_MAIL,
        "email": user.email,
        "confirmed": box.confirmed,
        "turns": box.turns,
        "deadlines": box.deadlines,
        "challenges": box.challenges,
        "language": box.language,
        "failing": box.undelivered or box.failures > 0,
    }


@transaction.atomic
def choose(user: User, choices: dict[str, Any]) -> None:
    box = Mailbox.objects.filter(pk=_of(user).pk)
    box.update(**choices)
    box.filter(failures=0).update(due_at=AT_ONCE)  # a retry keeps its time


def ask_for_link(user: User, network: str) -> None:
    if not settings.CAN_SEND_MAIL:
        raise Refusal("no_mail", _("This site sends no e-mail."))
    if not user.email:
        raise Refusal("no_address")
    box = _of(user)
    if box.confirmed:
        return
    limits.spend(
        [
            (limits.LINKS_PER_ACCOUNT, user.pk),
            (limits.LINKS_PER_INBOX, _inbox(box.address)),
            (limits.LINKS_PER_ADDRESS, network),
        ]
    )
    same_address = Mailbox.objects.filter(pk=box.pk, secret=box.secret)
    same_address.update(wants_link=True, due_at=AT_ONCE, failures=0, undelivered=False)


def confirmation_token(box: Mailbox) -> str:
    return signing.TimestampSigner(salt=_SALT).sign(unsubscribe_token(box))


def confirm(token: str) -> bool:
    """False if the token is wrong or too old, or the address has changed since."""
    try:
        signed = signing.TimestampSigner(salt=_SALT).unsign(token, max_age=LINK_LIFETIME)
    except signing.BadSignature:
        return False
    return _update(signed, confirmed=True, wants_link=False, due_at=AT_ONCE)


def unsubscribe_token(box: Mailbox) -> str:
    """It works for as long as the address stays, even if the site's secret key is changed."""
    return f"{box.pk}-{box.secret}"


def unsubscribe(token: str) -> bool:
    return _update(token, **dict.fromkeys(Mailbox.Kind.values, False))


def _update(token: str, **changes: object) -> bool:
    user_id, _dash, secret = token.partition("-")
    if not (token.isascii() and user_id.isdigit() and len(user_id) < 19 and secret.isalnum()):
        return False
    return bool(Mailbox.objects.filter(pk=int(user_id), secret=secret).update(**changes))


def _of(user: User) -> Mailbox:
    return Mailbox.objects.get_or_create(user=user, defaults=_at_first(user))[0]


def _at_first(user: User) -> dict[str, Any]:
    return {"address": user.email, "language": get_language()}


def _inbox(address: str) -> str:
    """Many providers deliver `A.da+1@` to `ada@`, so those share a limit."""
    name, _at, domain = address.casefold().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"
