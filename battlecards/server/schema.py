"""Before anything is served: brings the database up to date, and checks that this process fits."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError, call_command

from battlecards.storage import marks, restored, secret_key
from battlecards.storage.backup import copy_sqlite
from battlecards.storage.database import DATABASE_ERRORS, direct_connection
from battlecards.storage.migrations import count_migrations, schema_lock
from rooms.upkeep import removed_games

logger = logging.getLogger(__name__)


def prepare() -> None:
    with migrated():
        secret_key.check()
        if missing := removed_games.in_use():
            raise CommandError(
                f"The site has rooms or live matches of {', '.join(missing)}, which this process "
                "lacks. Name the plug-in in BATTLECARDS_GAMES. To void those matches and close "
                "those rooms, run `manage.py drop_removed_games`."
            )
        restored.void_if_restored()


@contextmanager
def migrated() -> Iterator[None]:
    """No other process starts meanwhile. It leaves no connection or pool open."""
    with direct_connection() as database, schema_lock(database):
        if database.vendor == "sqlite":
            marks.mark_if_old_backup(Path(database.settings_dict["NAME"]))
            marks.refuse_if_moved(database.cursor())
        applied, pending = count_migrations(database)
        if applied and pending and database.vendor == "sqlite":
            _keep_a_copy(Path(database.settings_dict["NAME"]), applied)
        # Even with none pending: a crash may have come before the permissions were written.
        call_command("migrate", interactive=False, verbosity=0)
        if pending:
            logger.info("Migrated the database")
        yield


def _keep_a_copy(file: Path, applied: int) -> None:
    # Named after the schema, not the time, so a failing upgrade that is restarted again and
    # again does not fill the disk.
    copy = file.with_name(f"before-migration-{applied + 1}.sqlite3")
    try:
        copy_sqlite(file, copy)
    except (OSError, *DATABASE_ERRORS) as error:
        raise CommandError(
            f"Cannot copy the database to {copy}, so it was not migrated: {error}"
        ) from None
    logger.warning("Copied the database to %s before migrating it", copy)
