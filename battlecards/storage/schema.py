"""Before anything is served: brings the database up to date, and checks that this process fits."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError, call_command
from django.core.management.commands import migrate
from django.db import connection

from battlecards.storage import marks, removed_games, restored, secret_key
from battlecards.storage.backup import copy_sqlite
from battlecards.storage.database import DATABASE_ERRORS, direct_connection
from battlecards.storage.migrations import count_migrations, schema_lock

logger = logging.getLogger(__name__)


def prepare() -> None:
    """What `serve` does first."""
    with migrated():
        _check_fit()


def check() -> bool:
    """What any other server does first. It migrates nothing, and is False if that is needed."""
    with locked() as pending:
        if not pending:
            _check_fit()
    return not pending


@contextmanager
def locked() -> Iterator[int]:
    """No other process starts meanwhile. Gives the number of pending migrations."""
    with direct_connection() as database, schema_lock(database):
        if database.vendor == "sqlite":
            marks.mark_if_old_backup(Path(database.settings_dict["NAME"]))
            marks.refuse_if_moved(database.cursor())
        yield count_migrations(database)[1]


@contextmanager
def migrated() -> Iterator[None]:
    with locked() as pending:
        if pending:
            keep_a_copy()
        # Even with none pending: a crash may have come before the permissions were written.
        call_command(migrate.Command(), interactive=False, verbosity=0)
        if pending:
            logger.info("Migrated the database")
        yield


def keep_a_copy() -> None:
    """Of a SQLite database that is about to be migrated."""
    if connection.vendor != "sqlite" or not (applied := count_migrations(connection)[0]):
        return
    # Named after the schema, not the time, so a failing upgrade that is restarted again and
    # again does not fill the disk.
    file = Path(connection.settings_dict["NAME"])
    copy = file.with_name(f"before-migration-{applied + 1}.sqlite3")
    try:
        copy_sqlite(file, copy)
    except (OSError, *DATABASE_ERRORS) as error:
        raise CommandError(
            f"Cannot copy the database to {copy}, so it was not migrated: {error}"
        ) from None
    logger.warning("Copied the database to %s before migrating it", copy)


def _check_fit() -> None:
    secret_key.check()
    if missing := removed_games.in_use():
        raise CommandError(
            f"The site has rooms, live matches or tournaments of {', '.join(missing)}, which this "
            "process lacks. Name the plug-in in BATTLECARDS_GAMES. To end them all instead, "
            "run `manage.py drop_removed_games`."
        )
    restored.void_if_restored()
