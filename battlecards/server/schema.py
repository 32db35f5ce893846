"""Brings the database up to date before anything is served."""

import logging
from pathlib import Path

from django.core.management import CommandError, call_command

from battlecards.storage.backup import copy_sqlite
from battlecards.storage.database import DATABASE_ERRORS, direct_connection
from battlecards.storage.migrations import count_migrations, schema_lock

logger = logging.getLogger(__name__)


def migrate() -> None:
    """Leaves no connection or pool open."""
    with direct_connection() as database, schema_lock(database):
        applied, pending = count_migrations(database)
        if applied and pending and database.vendor == "sqlite":
            _keep_a_copy(Path(database.settings_dict["NAME"]), applied)
        # Even with none pending: a crash may have come before the permissions were written.
        call_command("migrate", interactive=False, verbosity=0)
        if pending:
            logger.info("Migrated the database")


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
