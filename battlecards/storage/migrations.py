"""How far a database is migrated, and the lock under which that changes."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.files import locks
from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader

logger = logging.getLogger(__name__)

ADVISORY_LOCK = int.from_bytes(b"battlecd")
RETRY_SECONDS = 0.05
QUIET_SECONDS = 2


@contextmanager
def schema_lock(database: BaseDatabaseWrapper) -> Iterator[None]:
    """Take it on a direct connection. Either kind ends with its process, however that dies."""
    if database.vendor == "postgresql":
        # In a transaction of its own, since behind PgBouncer a session's lock is anybody's.
        with closing(database.copy()) as holder:
            holder.set_autocommit(False)
            # Asking again and again is not subject to the connection's lock timeout.
            _wait_for(lambda: _try_advisory_lock(holder))
            yield
    else:
        with Path(f"{database.settings_dict['NAME']}.lock").open("ab") as file:
            _wait_for(lambda: locks.lock(file, locks.LOCK_EX | locks.LOCK_NB))
            yield


def _try_advisory_lock(database: BaseDatabaseWrapper) -> bool:
    with database.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        (taken,) = cursor.fetchone()
    if not taken:
        database.rollback()
    return bool(taken)


def _wait_for(take: Callable[[], bool]) -> None:
    tries = 0
    while not take():
        tries += 1
        if tries == round(QUIET_SECONDS / RETRY_SECONDS):
            logger.info("Waiting for another process to finish with the database")
        time.sleep(RETRY_SECONDS)


def count_migrations(database: BaseDatabaseWrapper) -> tuple[int, int]:
    """How many are applied, and how many pending. Refuses a database from a later release."""
    loader = MigrationLoader(database)
    applied = set(loader.applied_migrations)
    # Databases remember squashed migrations for ever, so a squash must keep its `replaces`.
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    if unknown := applied - loader.disk_migrations.keys() - squashed:
        raise CommandError(
            f"The database {database.settings_dict['NAME']} is newer than this Battlecards "
            f"(it has the migration {'.'.join(max(unknown))}). Upgrade, or restore a backup."
        )
    return len(applied), len(loader.graph.nodes.keys() - applied)
