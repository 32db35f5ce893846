"""Brings the database up to date before anything is served."""

from django.core.management import CommandError, call_command
from django.db import Error, connection


def migrate() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except Error as error:
        cause = str(error).partition("\n")[0]
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {cause}") from None
    finally:
        connection.close()
