"""What a SQLite file says of itself. It is in the file's header, so it needs no table."""

from enum import IntEnum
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


def refuse_if_moved(cursor: Any) -> None:
    if read(cursor) == Mark.MOVED:
        raise CommandError(
            f"The site in {settings.SQLITE_FILE} has moved to PostgreSQL, so set DATABASE_URL. "
            "To go back to that file as it was before the move, run `manage.py return_to_sqlite`."
        )
