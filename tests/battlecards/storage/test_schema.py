import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from battlecards.storage.migrations import ADVISORY_LOCK
from tests.battlecards.storage.sites import refusal, run
from tests.support.client import Client, api, eventually, sign_up
from tests.support.serve import ServeProcess, free_port

pytestmark = pytest.mark.slow

ONLY_ACCOUNTS = """
from django.core.management import call_command
from accounts.models import User
call_command("migrate", "accounts")
User.objects.bulk_create([User(username="Ada")])
"""
UPGRADE_OLD_ROOMS = """
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from accounts.models import User
from rooms.models import Room
call_command("migrate", "accounts")
call_command("migrate", "rooms", "0002")
apps = MigrationLoader(connection).project_state(("rooms", "0002_receipts_and_audiences")).apps
(host,) = User.objects.bulk_create([User(username="Ada")])
for due_at in (0, None, 5):
    apps.get_model("rooms", "Room").objects.create(
        code=due_at or str(due_at), options={}, public=False, host_id=host.pk, changed_at=0,
        due_at=due_at,
    )
call_command("migrate")
assert Room.objects.get(awaits_result=True).code == "0"
"""


@pytest.fixture(scope="module")
def outdated_folder(tmp_path_factory):
    site = ServeProcess(tmp_path_factory.mktemp("outdated"))
    run(site, ONLY_ACCOUNTS)
    return site.data_dir


@pytest.fixture
def outdated(outdated_folder, tmp_path):
    """A SQLite site with a user and a pending migration."""
    shutil.copytree(outdated_folder, tmp_path, dirs_exist_ok=True)
    return ServeProcess(tmp_path)


def test_processes_that_start_together_migrate_once(launch):
    servers = [launch(empty=True) for _ in range(3)]
    for server in servers:
        server.wait_until_up()
    logs = "".join(server.log for server in servers)
    assert logs.count("Migrated the database") == 1
    assert "Traceback" not in logs
    assert not list(servers[0].data_dir.glob("before-migration*"))
    assert api(servers[1].url, "GET", "me/", token=sign_up(servers[2].url)["access"]).is_success


@pytest.mark.cluster
def test_it_waits_out_a_migration_longer_than_the_connections_timeouts(launch, stack):
    with psycopg.connect(stack["DATABASE_URL"], autocommit=True) as migrating:
        migrating.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        server = launch(empty=True)
        eventually(lambda: "Waiting for another process" in server.log)
        time.sleep(2)  # with the quiet wait before that line, past the 3 s lock timeout
        assert migrating.execute("SELECT to_regclass('accounts_user')").fetchone() == (None,)
    server.wait_until_up()


def test_it_copies_the_sqlite_file_only_when_it_is_about_to_migrate_it(outdated):
    outdated.start().stop()
    outdated.start().stop()
    (copy,) = map(Path, re.findall(r"Copied the database to (\S+)", outdated.log))
    assert copy.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute("SELECT username FROM accounts_user").fetchall() == [("Ada",)]
        assert ("rooms",) not in before.execute("SELECT app FROM django_migrations").fetchall()


def test_the_migrate_command_keeps_a_copy_too_unless_it_only_looks(outdated):
    for flag in ("--plan", "--check"):
        outdated.manage("migrate", flag)
    assert not list(outdated.data_dir.glob("before-migration*"))
    assert outdated.manage("migrate").returncode == 0
    assert len(list(outdated.data_dir.glob("before-migration*"))) == 1


def test_an_open_table_that_was_in_a_hand_still_awaits_its_result(tmp_path, stack):
    site = ServeProcess(tmp_path, **stack)
    run(site, UPGRADE_OLD_ROOMS)


def test_it_does_not_migrate_what_it_could_not_copy(outdated):
    def applied():
        with closing(sqlite3.connect(outdated.data_dir / "battlecards.sqlite3")) as file:
            return file.execute("SELECT count(*) FROM django_migrations").fetchone()[0]

    before = applied()
    (outdated.data_dir / f"before-migration-{before + 1}.sqlite3").mkdir()
    assert "it was not migrated" in refusal(outdated.manage("serve", "--port", "0"))
    assert applied() == before


def test_a_database_from_a_later_release_is_refused(tmp_path, stack):
    site = ServeProcess(tmp_path, **stack)
    run(
        site,
        "from django.db import connection; from django.db.migrations import recorder;"
        "recorder.MigrationRecorder(connection).record_applied('matches', '9999_later')",
    )
    line = refusal(site.manage("serve", "--port", "0"))
    assert "newer than this Battlecards" in line
    assert "matches.9999_later" in line


def test_an_unreachable_postgresql_stops_it_with_the_cause(tmp_path):
    port = free_port()
    site = ServeProcess(tmp_path, DATABASE_URL=f"postgres://cards:hunter2@127.0.0.1:{port}/cards")
    line = refusal(site.manage("serve", "--port", "0"))
    assert f"port {port} failed: Connection refused" in line
    assert "hunter2" not in line


@pytest.mark.cluster
def test_a_missing_postgresql_database_stops_it_with_the_cause(tmp_path, stack):
    url = urlsplit(stack["DATABASE_URL"])._replace(path="/misspelt").geturl()
    result = ServeProcess(tmp_path, DATABASE_URL=url).manage("serve", "--port", "0")
    assert 'database "misspelt" does not exist' in refusal(result)


def test_a_start_without_a_plug_in_is_refused_until_its_matches_are_dropped_on_purpose(launch):
    server = launch(BATTLECARDS_GAMES="tests.rooms.play.brittle.Brittle").wait_until_up()
    ana = Client(server.url, sign_up(server.url))
    ana.call("create_room", game="brittle", options={"turn_seconds": 600})
    for _ in range(2):
        ana.call("add_bot", level="easy")
    server.stop()
    line = refusal(server.manage("serve", "--port", "0", BATTLECARDS_GAMES=""))
    assert all(w in line for w in ("brittle", "BATTLECARDS_GAMES", "manage.py drop_removed_games"))
    assert Client(server.start().url, ana.sign_in).move() == 1

    server.stop()
    server.environment["BATTLECARDS_GAMES"] = ""
    assert server.manage("drop_removed_games").stdout == "Matches voided: 1. Rooms closed: 1.\n"
    assert Client(server.start().url, ana.sign_in).greeting["room"] is None
