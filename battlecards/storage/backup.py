"""Copies of a site's data, each from one instant, taken while it serves."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.utils import ConnectionHandler
from django.utils import timezone
from psycopg.conninfo import make_conninfo
from psycopg.pq import Conninfo

from battlecards import environment
from battlecards.storage import marks, secret_key
from battlecards.storage.database import DATABASE_ERRORS, cause_of, direct_connection

SESSION_PROBES = 10


def back_up(parent: Path) -> Path:
    """A new folder in `parent`, with the database and the secret key. It appears whole."""
    on_sqlite = connection.vendor == "sqlite"
    if on_sqlite and not settings.SQLITE_FILE.exists():
        raise CommandError(
            f"There is no database at {settings.SQLITE_FILE}. "
            "Set BATTLECARDS_DATA_DIR or DATABASE_URL as the server has them."
        )
    try:
        parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with direct_connection():
            secret_key.check_if_known()  # or the backup would hold the wrong one
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=parent) as scratch:
            draft = Path(scratch) / "backup"
            draft.mkdir(mode=0o700)
            if on_sqlite:
                copy_sqlite(settings.SQLITE_FILE, draft / settings.SQLITE_FILE.name)
            else:
                _dump_postgresql(draft / "battlecards.dump")
            _write_secret_key(draft / "secret_key")
            return draft.rename(_unused_name(parent))
    except (OSError, *DATABASE_ERRORS) as error:
        raise CommandError(f"Cannot back up to {parent}: {cause_of(error)}") from None


def copy_sqlite(source: Path, target: Path) -> None:
    """Unlike a copy of the file, this includes the commits that are still in SQLite's log."""
    draft = target.with_suffix(".unfinished")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            marks.refuse_if_moved(live)
            copy.executescript(environment.SQLITE_DURABILITY)
            live.backup(copy)  # in one step, which reads one snapshot and blocks no writer
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, even when somebody opens it
            marks.write(copy, marks.Mark.BACKUP)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _dump_postgresql(target: Path) -> None:
    if not shutil.which("pg_dump"):
        raise CommandError("pg_dump is not on PATH. Debian has it in postgresql-client.")
    described = settings.BACKUP_DATABASE or connection.settings_dict
    database = ConnectionHandler({DEFAULT_DB_ALIAS: dict(described)})[DEFAULT_DB_ALIAS]
    # As Django read the URL: libpq would split it differently, and quote it in an error.
    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    address = {k: v for k, v in database.get_connection_params().items() if k in known}
    if _shares_sessions(address):
        raise CommandError(
            "pg_dump cannot make a sound backup through PgBouncer in transaction mode. "
            "Set BATTLECARDS_BACKUP_DATABASE_URL to PostgreSQL's own address."
        )
    password = address.pop("password", None)  # every user of the machine can read arguments
    target.touch(mode=0o600)
    flags = ["--format=custom", "--no-password", f"--file={target}"]
    dump = subprocess.run(
        ["pg_dump", *flags, f"--dbname={make_conninfo('', **address)}"],
        env=os.environ | ({"PGPASSWORD": str(password)} if password else {}),
        capture_output=True,
        text=True,
    )
    if dump.returncode:
        raise CommandError(f"Cannot back up {described['NAME']}: {' '.join(dump.stderr.split())}")


def _shares_sessions(address: dict[str, Any]) -> bool:
    """Whether two connections are ever served by one session, or one of them by two."""
    with psycopg.connect(**address) as first, psycopg.connect(**address) as second:
        seen: dict[object, set[Any]] = {first: set(), second: set()}
        for link in (first, first, second) * SESSION_PROBES:
            seen[link].add(link.execute("SELECT pg_backend_pid()", prepare=False).fetchone())
            link.commit()
    return len(seen[first]) > 1 or len(seen[second]) > 1 or seen[first] == seen[second]


def _write_secret_key(target: Path) -> None:
    target.touch(mode=0o600)
    with target.open("w") as file:
        file.write(settings.SECRET_KEY)
        file.flush()
        os.fsync(file.fileno())


def _unused_name(parent: Path) -> Path:
    stem = f"battlecards-{timezone.now():%Y%m%d-%H%M%S}"
    folder, number = parent / stem, 1
    while folder.exists():
        number += 1
        folder = parent / f"{stem}-{number}"
    return folder
