"""Ties a database to its secret key: under another, no guest could get back into their account."""

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils.crypto import salted_hmac

from accounts.models import SignIn
from battlecards import environment
from battlecards.models import Installation


def check() -> None:
    """A database that has no key yet takes this process's."""
    if not _fits():
        raise CommandError(
            f"The secret key in {_source()} is not this site's. Put the site's own there. "
            "To change it on purpose, which signs everybody out and locks guests out of their "
            "accounts, run `manage.py change_secret_key`."
        )


def check_if_known() -> None:
    """Changes nothing, and passes a database that has not been served with this release."""
    tables = connection.introspection.table_names()
    if Installation._meta.db_table in tables and Installation.objects.exists():
        check()


@transaction.atomic
def change() -> int:
    """Make this process's key the site's. Returns the number of API tokens that ended."""
    if _fits():
        raise CommandError(
            f"The key in {_source()} is the site's own already. Put the new one there first."
        )
    Installation.objects.update(key_check=_key_check())
    # Browsers' tokens are signed with the old key, so they end by themselves.
    return SignIn.objects.filter(token_hash__isnull=False).delete()[0]


def _fits() -> bool:
    stored, _ = Installation.objects.get_or_create(defaults={"key_check": _key_check()})
    return stored.key_check == _key_check()


def _key_check() -> str:
    return salted_hmac("installation", "", algorithm="sha256").hexdigest()


def _source() -> str:
    name = "BATTLECARDS_SECRET_KEY"
    return name if environment.text(name) else str(settings.DATA_DIR / "secret_key")
