"""Hands a mail to the mail server. It blocks, so call it in a thread of its own."""

from contextlib import suppress
from smtplib import SMTPNotSupportedError, SMTPRecipientsRefused, SMTPResponseException
from ssl import SSLError
from typing import NamedTuple

from django.core.mail import EmailMessage, get_connection


class Failure(NamedTuple):
    cause: str
    is_permanent: bool = False


def send(mail: EmailMessage) -> Failure | None:
    server = get_connection()
    try:
        server.open()
    except (OSError, ValueError) as error:  # no fault of this mail, whatever the code
        return Failure(cause_of(error))
    try:
        server.send_messages([mail])
    except (OSError, ValueError) as error:
        return Failure(cause_of(error), isinstance(error, ValueError) or _code(error) >= 500)
    finally:
        with suppress(OSError):  # a mail that was accepted must not be sent again
            server.close()
    return None


def cause_of(error: Exception) -> str:
    """For a log. The text of other errors can quote the player's address."""
    if isinstance(error, SMTPNotSupportedError | SSLError):
        return str(error)
    return f"{type(error).__name__} {_code(error) or ''}".strip()


def _code(error: Exception) -> int:
    if isinstance(error, SMTPRecipientsRefused):
        return max(code for code, _text in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPResponseException) else 0
