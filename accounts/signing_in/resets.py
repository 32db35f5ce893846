"""Links that let somebody choose a new password."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import names
from accounts.guards import limits
from accounts.mail.smtp import cause_of
from accounts.models import User
from accounts.refusals import Refusal

logger = logging.getLogger(__name__)
# Mail goes out after the answer, whose timing would otherwise tell which addresses have accounts.
_outbox = ThreadPoolExecutor(1, "mail")


def eligible_users() -> QuerySet[User]:
    return User.objects.filter(is_active=True, guest=False)


def path_for(user: User) -> str:
    # After the #, a browser keeps the token to itself: it reaches no log and no other site.
    return f"/reset/#{user.pk}.{default_token_generator.make_token(user)}"


def owner_of(token: str) -> User | None:
    """A token works until the password or the address changes, or it grows too old."""
    user_id, _dot, proof = token.strip().partition(".")
    if not (user_id.isascii() and user_id.isdigit() and len(user_id) < 19):
        return None
    user = eligible_users().filter(pk=user_id).first()
    return user if default_token_generator.check_token(user, proof) else None


def mail_links(account: str, site_name: str) -> None:
    """To whoever has that name or address. It refuses only what it would refuse for anybody."""
    asked = [(limits.MAILS_PER_NAME, names.key(account))]
    limits.spend(asked)
    server = get_connection()
    try:
        server.open()
    except (OSError, ValueError) as error:
        logger.error("Cannot use the mail server, so no reset link was sent: %s", cause_of(error))
        limits.refund(asked)
        raise Refusal("mail_failed") from None
    for user in User.objects.known_as(account):
        if user.email:
            with suppress(Refusal):  # a refusal would show that the account exists
                limits.MAILS_PER_ACCOUNT.spend(user.pk)
                _outbox.submit(_send, server, user.username, _mail_for(user, site_name))
    _outbox.submit(server.close)


def _mail_for(user: User, site_name: str) -> EmailMessage:
    link = f"{settings.SITE_URL}{path_for(user)}"
    blanks = {"name": user.username, "site": site_name, "link": link}
    subject = _("Your password on %(site)s")
    body = _(
        "Somebody asked for a new password for %(name)s on %(site)s.\n\n"
        "To choose one, open this link within a day:\n\n%(link)s\n\n"
        "If that was not you, there is nothing to do.\n"
    )
    return EmailMessage(subject % blanks, body % blanks, to=[user.email])


def _send(server: BaseEmailBackend, username: str, mail: EmailMessage) -> None:
    try:
        server.send_messages([mail])
    except (OSError, ValueError) as error:
        logger.error("user=%s did not get a reset link: %s", username, cause_of(error))
