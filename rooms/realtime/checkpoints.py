"""Moves SQLite's write-ahead log into its main file.

Left to itself, SQLite does that while other threads write, and versions before 3.51.3 can then
lose commits (the "WAL-reset bug"). So no connection does it unasked, and here writers wait.
"""

from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction


def checkpoint() -> None:
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    if log.exists() and log.stat().st_size > settings.WAL_BYTES:
        # SQLite's own blocking modes go ahead without the lock when they cannot get it.
        with transaction.atomic(), closing(connection.copy()) as other, other.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
