"""SQLite's WAL-reset bug needs a commit during a checkpoint. It is too rare to provoke."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection
from django.db.backends.signals import connection_created

from accounts.models import Counter
from rooms.realtime import checkpoints
from tests.support.client import eventually

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="about SQLite")


def fill_the_log():
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    for batch in range(3):
        rows = (Counter(f"{batch}-{n}".ljust(64), 1, 2**40) for n in range(15_000))
        Counter.objects.bulk_create(rows)
    assert log.stat().st_size > settings.WAL_BYTES
    return log


def test_every_connection_reaches_the_disk_and_none_checkpoints_by_itself(db):
    wanted = {"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1, "wal_autocheckpoint": 0}
    cursor = connection.cursor()
    assert {name: cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted} == wanted


def test_nobody_can_write_during_a_checkpoint(transactional_db):
    refusals = []

    def try_to_write(sql):
        if "wal_checkpoint" in sql:
            with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as writer:
                try:
                    writer.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError as error:
                    refusals.append(str(error))

    def watch(connection, **_):
        connection.connection.set_trace_callback(try_to_write)

    fill_the_log()
    connection_created.connect(watch)
    try:
        checkpoints.checkpoint()
    finally:
        connection_created.disconnect(watch)
    assert refusals == ["database is locked"]


def test_a_running_site_keeps_its_log_small(transactional_db, request):
    log = fill_the_log()
    request.getfixturevalue("site")
    eventually(lambda: log.stat().st_size <= settings.WAL_BYTES)
    assert Counter.objects.count() == 45_000
