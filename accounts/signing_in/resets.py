"""Links that let somebody choose a new password."""

import logging
from concurrent.futures import ThreadPoolExecutor
from smtplib import SMTPNotSupportedError
from ssl import SSLError

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User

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


def mail_link(user: User, site_name: str) -> None:
    link = f"{settings.SITE_URL}{path_for(user)}"
    blanks = {"name": user.username, "site": site_name, "link": link}
    subject = _("Your password on %(site)s")
    body = _(
        "Somebody asked for a new password for %(name)s on %(site)s.\n\n"
        "To choose one, open this link within a day:\n\n%(link)s\n\n"
        "If that was not you, there is nothing to do.\n"
    )
    _outbox.submit(_send, user.username, user.email, subject % blanks, body % blanks)


def _send(username: str, address: str, subject: str, body: str) -> None:
    try:
        send_mail(subject, body, None, [address])
    except (OSError, ValueError) as error:
        # Other errors can quote the player's address.
        cause = (
            error if isinstance(error, SMTPNotSupportedError | SSLError) else type(error).__name__
        )
        logger.error("user=%s did not get a reset link: %s", username, cause)
