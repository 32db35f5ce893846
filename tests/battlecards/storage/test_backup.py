import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.battlecards.storage.sites import half_play, history, play_on, refusal
from tests.support.client import api, sign_up
from tests.support.serve import ServeProcess, free_port
from tests.support.services import find_program, fresh_database


def back_up(server, folder):
    result = server.manage("backup", folder)
    assert result.returncode == 0, result.stderr
    return Path(result.stdout.strip())


@pytest.fixture
def restore(tmp_path, stack):
    """Follows docs/backup.md, on a machine that has nothing but the backup."""
    with ExitStack() as running:

        def restore_from(backup):
            folder, variables = tmp_path / "restored", dict(stack)
            folder.mkdir()
            shutil.copy(backup / "secret_key", folder)
            if stack:
                url = running.enter_context(fresh_database(stack["DATABASE_URL"]))
                variables["DATABASE_URL"] = url
                flags = ["--single-transaction", "--no-owner", "--dbname", url]
                with (backup / "battlecards.dump").open("rb") as dump:
                    subprocess.run([find_program("pg_restore"), *flags], stdin=dump, check=True)
            else:
                shutil.copy(backup / "battlecards.sqlite3", folder)
            server = ServeProcess(folder, **variables).start()
            running.callback(server.stop)
            return server

        yield restore_from


def test_a_match_goes_on_from_a_backup_of_a_busy_site(launch, restore, tmp_path):
    server = launch(BATTLECARDS_RATE_LIMITS="off").wait_until_up()
    players = half_play(server)
    before = history(server, players[0])
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(back_up, server, tmp_path / "backups")
        while not backing_up.done():
            sign_up(server.url)
    backup = backing_up.result()
    server.kill()
    assert list((tmp_path / "backups").iterdir()) == [backup]
    assert [path.stat().st_mode & 0o077 for path in (backup, *backup.iterdir())] == [0, 0, 0]

    restored = restore(backup)
    assert history(restored, players[0]) == before
    play_on(restored, [p.sign_in for p in players], [p.match for p in players])


def test_a_sign_in_from_after_the_backup_opens_nobody_elses_account(serve, restore, tmp_path):
    backup = back_up(serve, tmp_path / "backups")
    lost = sign_up(serve.url)
    serve.kill()
    restored = restore(backup)
    sign_up(restored.url, "Newcomer")
    assert api(restored.url, "GET", "me/", token=lost["access"]).status_code == 401


def test_a_wrong_data_folder_is_refused_rather_than_backed_up_empty(tmp_path):
    result = ServeProcess(tmp_path).manage("backup", "backups")
    assert "There is no database at" in refusal(result)


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "battlecards.sqlite3").touch()
    result = ServeProcess(tmp_path).manage("backup", "battlecards.sqlite3")
    assert "Cannot back up to" in refusal(result)


@pytest.mark.cluster
def test_a_failed_dump_leaves_nothing_that_looks_like_a_backup(tmp_path):
    url = f"postgres://cards:hunter2@127.0.0.1:{free_port()}/cards"
    line = refusal(ServeProcess(tmp_path, DATABASE_URL=url).manage("backup", "backups"))
    assert "Connection refused" in line
    assert "hunter2" not in line
    assert list((tmp_path / "backups").iterdir()) == []
