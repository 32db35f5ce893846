"""Moves a stopped site from SQLite to an empty PostgreSQL database, whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from battlecards import environment
from battlecards.models import Installation
from battlecards.storage import marks, tables
from battlecards.storage.database import cause_of, direct_connection, require_stopped
from battlecards.storage.marks import Mark
from battlecards.storage.migrations import count_migrations, schema_lock
from decks.models import SetVersion, StoredSet
from rooms.models import Presence, Process

SOURCE = "sqlite"
# What a site holds that was started, and that nobody has used.
BOOKKEEPING = (
    *(MigrationRecorder.Migration, ContentType, Permission, Process, Presence, Installation),
    *(Group, Group.permissions.through),  # migrating makes the Moderators group
    *(StoredSet, SetVersion),  # and stores the core set
)


def move_to_postgresql(file: Path) -> int:
    """Returns the number of rows. The file keeps its data."""
    if connection.vendor != "postgresql":
        raise CommandError("Set DATABASE_URL to the PostgreSQL database that the site moves to.")
    # Under the lock, a server that starts on the target waits until the move is over.
    with _alone_with(file) as source, direct_connection() as target, schema_lock(target):
        mark = marks.read(source.cursor())
        if count_migrations(source)[1] or mark == Mark.BACKUP:
            raise CommandError(
                f"{file} is from an earlier release, or was just restored. Start and stop `serve` "
                "once without DATABASE_URL, which brings it up to date."
            )
        if mark == Mark.MOVED:
            raise CommandError(
                f"{file} was moved before, and has nothing from after that. "
                "To use it all the same, run `manage.py return_to_sqlite` first."
            )
        _require_unused(target)
        call_command(migrate.Command(), interactive=False, verbosity=0)
        with transaction.atomic():
            rows = tables.replace_all(source, target)
            target.check_constraints()
            # Before the commit, so that no crash leaves two databases that both would be served.
            marks.write(source.cursor(), Mark.MOVED)
    return rows


def return_to_sqlite(file: Path) -> None:
    with _alone_with(file) as source:
        if marks.read(source.cursor()) != Mark.MOVED:
            raise CommandError(f"{file} was not moved, so there is nothing to undo.")
        marks.write(source.cursor(), Mark.BACKUP)


@contextmanager
def _alone_with(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """SQLite grants this lock only if nobody has the file open, be they idle or frozen."""
    if not file.exists():
        raise CommandError(
            f"There is no database at {file}. Set BATTLECARDS_DATA_DIR as the server had it."
        )
    pragmas = f"PRAGMA locking_mode=EXCLUSIVE; {environment.SQLITE_DURABILITY}"
    options = {"timeout": 1, "init_command": pragmas}
    described = environment.sqlite_database(file) | {"OPTIONS": options}
    source = ConnectionHandler({DEFAULT_DB_ALIAS: described})[DEFAULT_DB_ALIAS]
    source.alias = SOURCE
    connections[SOURCE] = source
    try:
        _lock(source, file)
        yield source
    finally:
        del connections[SOURCE]
        source.close()


def _lock(source: BaseDatabaseWrapper, file: Path) -> None:
    try:
        with source.cursor() as cursor:
            cursor.execute("BEGIN EXCLUSIVE")
            cursor.execute("COMMIT")  # in this mode the lock stays
    except Error as error:
        if "locked" in str(error):
            raise CommandError(f"{file} is in use. Stop the server first.") from None
        raise CommandError(f"Cannot use the database {file}: {cause_of(error)}") from None


def _require_unused(target: BaseDatabaseWrapper) -> None:
    name = target.settings_dict["NAME"]
    count_migrations(target)
    existing = set(target.introspection.table_names())
    if Process._meta.db_table in existing:
        require_stopped()
    with target.cursor() as cursor:
        for table in sorted(existing - {model._meta.db_table for model in BOOKKEEPING}):
            cursor.execute(f"SELECT 1 FROM {target.ops.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                raise CommandError(
                    f"The database {name} is not empty: {table} has rows. Create a new one."
                )
