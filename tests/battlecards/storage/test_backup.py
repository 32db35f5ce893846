import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.battlecards.storage.sites import half_play, history, play_on, refusal
from tests.support import tables
from tests.support.client import Client, api, sign_up, start_match
from tests.support.serve import ServeProcess, free_port
from tests.support.services import Postgres, find_program, fresh_database

pytestmark = pytest.mark.slow


def back_up(server, folder):
    result = server.manage("backup", folder)
    assert result.returncode == 0, result.stderr
    return Path(result.stdout.strip())


@pytest.fixture
def restore(tmp_path, stack):
    """Follows docs/backup.md, on a machine that has nothing but the backup."""
    with ExitStack() as running:

        def restore_from(backup, before_start=lambda server: None):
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
            server = ServeProcess(folder, **variables)
            before_start(server)
            running.callback(server.start().stop)
            return server

        yield restore_from


def test_a_backup_of_a_busy_site_keeps_its_history_and_voids_its_live_matches(
    launch, restore, tmp_path
):
    server = launch(BATTLECARDS_RATE_LIMITS="off").wait_until_up()
    players = half_play(server)
    live, finished = history(server, players[0])
    deck = players[0].api("POST", "decks/", {"name": "A", "cards": {"B": 1}, "draft": True}).json()
    gamblers = [Client(server.url, sign_up(server.url)) for _ in range(2)]
    gamblers[1].call("join_room", code=gamblers[0].call("create_room", game="jinhua")["code"])
    tables.deal(gamblers)
    gamblers[0].move({"type": "follow"})
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(back_up, server, tmp_path / "backups")
        while not backing_up.done():
            sign_up(server.url)
    backup = backing_up.result()
    server.kill()
    assert list((tmp_path / "backups").iterdir()) == [backup]
    assert [path.stat().st_mode & 0o077 for path in (backup, *backup.iterdir())] == [0, 0, 0]

    restored = restore(backup)
    assert "voided its 2 live matches" in restored.log
    voided, kept = history(restored, players[0])
    assert (voided["id"], voided["result"]["reason"], kept) == (live["id"], "voided", finished)
    assert [tables.coins(Client(restored.url, g.sign_in)) for g in gamblers] == [10_000] * 2

    # The next start is no restore.
    players = [Client(restored.url, player.sign_in) for player in players]
    assert players[0].api("GET", "decks/").json()["results"] == [deck]
    start_match(*players, options={"turn_seconds": 600})
    restored.kill()
    play_on(restored.start(), [p.sign_in for p in players], [p.match for p in players])


def test_a_site_that_moves_keeps_its_slow_matches_once_the_operator_says_so(
    serve, restore, tmp_path
):
    first, second = half_play(serve)
    code = first.call("create_room", options={"turn_days": 1})["code"]
    slow = second.call("join_room", code=code)["match"]["match"]
    serve.stop()

    def decide(server):
        assert "slow matches under way: 1." in refusal(server.manage("serve", "--port", "0"))
        assert server.manage("keep_slow_matches").stdout == "Slow matches kept: 1.\n"

    moved = restore(back_up(serve, tmp_path / "backups"), decide)
    matches = Client(moved.url, first.sign_in).call("my_matches")["matches"]
    assert [each["match"] for each in matches] == [slow]


def test_an_operator_can_void_the_matches_of_a_snapshot(serve):
    players = half_play(serve)
    assert "Stop it first" in refusal(serve.manage("void_live_matches"))
    serve.kill()
    assert serve.manage("void_live_matches").stdout == "Matches voided: 1.\n"
    assert history(serve.start(), players[0])[0]["result"]["reason"] == "voided"


@pytest.mark.cluster
def test_a_copy_with_the_same_key_database_name_and_redis_is_not_believed(launch, stack, tmp_path):
    live = launch().wait_until_up()
    players = half_play(live)
    backup = back_up(live, tmp_path / "backups")
    with Postgres() as other:
        url = other.url.removesuffix("/postgres") + urlsplit(stack["DATABASE_URL"]).path
        flags = ["--create", "--no-owner", "--dbname", other.url, backup / "battlecards.dump"]
        subprocess.run([find_program("pg_restore"), *flags], check=True)
        with psycopg.connect(url) as database:  # so that it plays on, as a disk's snapshot would
            database.execute("UPDATE battlecards_installation SET home = ''")
        copies = [launch(DATABASE_URL=url).wait_until_up() for _ in range(2)]
        twins = [Client(c.url, p.sign_in) for c, p in zip(copies, players, strict=True)]
        twins[0].call("give_up")
        twins[1].event("game_over")
        for copy in copies:
            copy.stop()
    assert [player.heard("game_over") for player in players] == [[], []]
    play_on(live, [p.sign_in for p in players], [p.match for p in players])


@pytest.mark.cluster
def test_a_password_is_read_as_the_server_reads_it_and_never_shown(tmp_path):
    passwords = {"50%offSecret": "50%offSecret", "se@cret": "se@cret", "a/b#c": "a%2Fb%23c"}
    with Postgres(auth="scram-sha-256") as postgres:
        postgres.run("CREATE ROLE cards LOGIN", "CREATE DATABASE cards OWNER cards")
        for password, written in passwords.items():
            postgres.run(f"ALTER ROLE cards PASSWORD '{password}'")
            url = f"postgres://cards:{written}@127.0.0.1:{postgres.port}/cards"
            site = ServeProcess(tmp_path, DATABASE_URL=url)
            assert (back_up(site, "backups") / "battlecards.dump").stat().st_size
        site.start().stop()  # as a role with no special rights


@pytest.mark.parametrize("password", ["12/hunter", "hun@ter/2", "#hunter", "1?hunter", "[hunter"])
def test_a_password_that_cuts_its_url_short_is_refused_and_not_shown(tmp_path, password):
    site = ServeProcess(tmp_path, DATABASE_URL=f"postgres://cards:{password}@localhost/cards")
    line = refusal(site.manage("backup", "backups"))
    assert "%2F" in line
    assert "ter" not in line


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
