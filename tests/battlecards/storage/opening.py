"""Opens a release's dump in the database of the `manage.py shell` that imports this."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from matches.reviews import turns

FAR_FUTURE = 2**62


def upgrade(dump):
    """Loads and migrates it, and checks that no table has lost a row."""
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(Path(dump).read_text())
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables = [name for (name,) in old.execute(query)]
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            connection.connection.executescript(f"PRAGMA foreign_keys=OFF;{Path(dump).read_text()}")
            connection.close()
        else:
            _load_postgresql(old, tables)
        call_command("migrate", verbosity=0)
        with connection.cursor() as new:
            for table in {*tables} & {*connection.introspection.table_names()}:
                count = f"SELECT count(*) FROM {table}"
                assert new.execute(count).fetchone() >= old.execute(count).fetchone(), table


def finish_reviews():
    """A server would do it at the lowest priority, which gets no time beside other tests."""
    finished = 0
    while turn := turns.claim(FAR_FUTURE, FAR_FUTURE + 1):
        turn.store(turn.work())
        finished += 1
    return finished


def _load_postgresql(old, tables):
    """The release's own migrations make its tables, so the later ones run on its rows."""
    executor = MigrationExecutor(connection)
    applied = set(old.execute("SELECT app, name FROM django_migrations"))
    graph = executor.loader.graph
    executor.migrate([key for key in applied if not applied & {*_after(graph, key)}])
    with transaction.atomic(), connection.cursor() as new:
        new.execute(f"TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = old.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with new.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table, last_id in old.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            new.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last_id])


def _after(graph, key):
    return (child.key for child in graph.node_map[key].children)
