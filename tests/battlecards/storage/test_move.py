import signal
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.battlecards.storage.sites import ON_SQLITE, half_play, history, play_on, refusal, run
from tests.support.client import PASSWORD, api, sign_up
from tests.support.serve import ServeProcess
from tests.support.tournaments import Cup

pytestmark = pytest.mark.cluster

AWKWARD_ROWS = r"""
from django.contrib.auth.models import Group, Permission
from django.db.models import JSONField, Value
from accounts.models import User
from matches.models import Match

# An id that a new database would not give it.
permission = Permission.objects.get(codename="view_match")
permission.delete()
permission.save()
group = Group.objects.create(name="tab\t line\n \\N 'quote' \U0001f0a1")
group.permissions.add(permission)
User.objects.named("Zoë").get().groups.add(group)
User.objects.create(username="Deleted", pk=5000).delete()
odd = Match.objects.first()
odd.pk, odd.public_id, odd.listed, odd.seed = None, "odd", False, b"\x00\\\xff\n"
odd.setup = {"big": 2**63 + 1, "small": 0.1, "text": "é\\\"\n"}
odd.result = Value(None, JSONField())
odd.save()
"""
EVERY_ROW = """
import json
from django.apps import apps
from matches.models import Match

def plain(value):
    return bytes(value).hex() if isinstance(value, (bytes, memoryview)) else repr(value)

for model in apps.get_models(include_auto_created=True):
    rows = [json.dumps(row, sort_keys=True, default=plain) for row in model._base_manager.values()]
    print(model._meta.label, *sorted(rows), sep="\\n")
print(Match.objects.filter(result__isnull=True).count(), "results are SQL's null")
"""


@pytest.fixture
def old(launch):
    return launch(**ON_SQLITE).wait_until_up()


def test_a_match_begun_on_sqlite_ends_on_postgresql(old, launch, stack):
    players = half_play(old)
    cup = Cup(players[0], players)
    cup.start()
    assert cup.do("corrections", round=1, number=1, outcome="draw", reason="Agreed") == 200
    before = history(old, players[0])
    old.kill()  # which leaves presence rows, and commits in SQLite's log
    rows = run(old, AWKWARD_ROWS + EVERY_ROW)

    moved = old.manage("move_to_postgresql", **stack)
    assert moved.returncode == 0, moved.stderr
    assert run(old, EVERY_ROW, **stack) == rows
    assert run(old, EVERY_ROW) == rows

    new = launch().wait_until_up()
    assert history(new, players[0]) == before
    play_on(new, [p.sign_in for p in players], [p.match for p in players])
    login = api(new.url, "POST", "auth/login/", {"username": "zoë", "password": PASSWORD})
    assert login.json()["user"] == players[0].sign_in["user"]
    assert sign_up(new.url)["user"]["id"] == 5001


def test_it_refuses_while_a_server_has_the_file_even_a_frozen_one(old, stack):
    assert "Stop the server first" in refusal(old.manage("move_to_postgresql", **stack))
    sign_up(old.url)
    old.process.send_signal(signal.SIGSTOP)
    assert "Stop the server first" in refusal(old.manage("move_to_postgresql", **stack))


def test_it_refuses_a_target_that_is_served_or_has_data(serve):
    assert serve.manage("migrate", **ON_SQLITE).returncode == 0
    assert "A server is running" in refusal(serve.manage("move_to_postgresql"))
    resident = sign_up(serve.url)
    serve.stop()
    assert "is not empty" in refusal(serve.manage("move_to_postgresql"))
    assert api(serve.start().url, "GET", "me/", token=resident["access"]).is_success


def test_one_bad_row_moves_nothing_and_the_move_can_be_tried_again(old, stack):
    half_play(old)
    old.stop()

    def rename_guest(name):
        with closing(sqlite3.connect(old.data_dir / "battlecards.sqlite3")) as file, file:
            file.execute("UPDATE accounts_user SET username = ? WHERE guest", [name])

    def entries():
        with psycopg.connect(stack["DATABASE_URL"]) as target:
            return target.execute("SELECT count(*) FROM matches_entry").fetchone()[0]

    rename_guest("longer than PostgreSQL allows " * 9)
    assert "accounts_user: value too long" in refusal(old.manage("move_to_postgresql", **stack))
    assert entries() == 0
    old.start().stop()
    rename_guest("Short")
    assert old.manage("move_to_postgresql", **stack).returncode == 0
    assert entries() > 6


def test_it_says_what_is_missing(tmp_path, stack):
    site = ServeProcess(tmp_path)
    assert "Set DATABASE_URL" in refusal(site.manage("move_to_postgresql"))
    assert "There is no database" in refusal(site.manage("move_to_postgresql", **stack))
    assert site.manage("migrate", "contenttypes").returncode == 0
    assert "earlier release" in refusal(site.manage("move_to_postgresql", **stack))


def test_the_file_that_was_moved_is_served_again_only_on_purpose(old, stack):
    players = half_play(old)
    old.stop()
    assert "was not moved" in refusal(old.manage("return_to_sqlite"))
    assert old.manage("move_to_postgresql", **stack).returncode == 0
    for command in (("serve", "--port", "0"), ("backup", "backups")):
        line = refusal(old.manage(*command))
        assert "set DATABASE_URL" in line
        assert "manage.py return_to_sqlite" in line
    assert "was moved before" in refusal(old.manage("move_to_postgresql", **stack))
    assert old.manage("return_to_sqlite").returncode == 0
    assert history(old.start(), players[0])[0]["result"]["reason"] == "voided"
