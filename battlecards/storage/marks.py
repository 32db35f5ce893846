"""What a SQLite file says of itself. It is in the file's header, so it needs no table."""

import sqlite3
from contextlib import closing
from enum import IntEnum
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError


class Mark(IntEnum):
    IN_USE = 0
    BACKUP = 1
    MOVED = 2


def read(cursor: Any) -> int:
    return int(cursor.execute("PRAGMA user_version").fetchone()[0])


def write(cursor: Any, mark: Mark) -> None:
    cursor.execute(f"PRAGMA user_version={mark:d}")


def mark_if_old_backup(file: Path) -> None:
    """Version 0.1.0 did not mark its backups. Call it before Django puts the file in WAL mode."""
    if not file.exists():
        return
    with closing(sqlite3.connect(file)) as database:
        # SQLite's backup function counts as the one change ever made to the copy's schema.
        query = "SELECT * FROM pragma_journal_mode, pragma_schema_version"
        if database.execute(query).fetchone() == ("delete", 1) and read(database) == Mark.IN_USE:
            write(database, Mark.BACKUP)


def refuse_if_moved(cursor: Any) -> None:
    if read(cursor) == Mark.MOVED:
        raise CommandError(
            f"The site in {settings.SQLITE_FILE} has moved to PostgreSQL, so set DATABASE_URL. "
            "To go back to that file as it was before the move, run `manage.py return_to_sqlite`."
        )
