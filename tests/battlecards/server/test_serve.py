import socket
import sys
from random import Random

import httpx
import pytest

from tests.support.client import Client, play, sign_up, start_match
from tests.support.serve import ROOT, ServeProcess, logins_under_way

pytestmark = pytest.mark.slow


def one_line(result):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def test_a_match_goes_on_where_it_was_after_kill_9(serve):
    assert f"running at {serve.url}/" in serve.log
    players = [Client(serve.url, sign_up(serve.url)) for _ in range(2)]
    start_match(*players)
    play(players, Random(3), moves=8)
    serve.kill()
    serve.start()
    back = [Client(serve.url, player.sign_in) for player in players]
    for before, after in zip(players, back, strict=True):
        for field in ("match", "ply", "seat", "view", "prompt", "events"):
            assert after.match[field] == before.match[field]
    play(back, Random(3))
    result = back[0].event("game_over")["result"]
    assert back[0].api("GET", "matches/").json()["results"][0]["result"] == result
    assert serve.stop() == 0
    assert [player.close_code() for player in back] == [4503, 4503]
    assert serve.log.endswith("Battlecards has stopped.\n")
    assert "Traceback" not in serve.log


def test_twisteds_own_errors_reach_the_log(migrated, tmp_path):
    (tmp_path / "faulty.py").write_text(
        "from twisted.internet import reactor\nreactor.callLater(0, divmod, 1, 0)"
    )
    program = "import daphne.server, faulty, battlecards.cli; battlecards.cli.main()"
    server = ServeProcess(tmp_path, command=(sys.executable, "-c", program), PYTHONPATH=ROOT)
    migrated.copy_to(server)
    server.start().stop()
    assert "ZeroDivisionError" in server.log


def test_it_serves_the_admins_styles_and_logs_to_a_file_on_request(migrated, tmp_path):
    server = ServeProcess(tmp_path, BATTLECARDS_LOG_FILE=tmp_path / "site.log")
    migrated.copy_to(server)
    server.start()
    try:
        styles = httpx.get(f"{server.url}/static/admin/css/base.css", trust_env=False)
        assert styles.headers["content-type"].startswith("text/css")
        players = [Client(server.url, sign_up(server.url)) for _ in range(2)]
        start_match(*players)
    finally:
        server.stop()
    written = (tmp_path / "site.log").read_text()
    assert f"match={players[0].match['match']} users={players[0].name}," in written
    assert players[0].token not in written + server.log
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


@pytest.mark.any_stack
def test_sigterm_ends_it_in_the_middle_of_requests(launch):
    server = launch(BATTLECARDS_RATE_LIMITS="off").wait_until_up()
    with logins_under_way(server):
        assert server.stop() == 0


def test_a_busy_port_stops_it_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = ServeProcess(tmp_path).manage("serve", "--port", port)
    assert f"Port {port} is already in use" in one_line(result)


def test_a_damaged_database_stops_it_with_one_line(tmp_path):
    (tmp_path / "battlecards.sqlite3").write_text("Not a database. " * 100)
    result = ServeProcess(tmp_path).manage("serve", "--port", "0")
    assert "battlecards.sqlite3: file is not a database" in one_line(result)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("BATTLECARDS_DATA_DIR", "{file}/data", "Cannot write to the data folder"),
        ("BATTLECARDS_DATA_DIR", "{file}", "not a folder"),
        ("BATTLECARDS_LOG_FILE", "{file}/log", "Cannot write"),
        ("BATTLECARDS_LOG_LEVEL", "loud", "must be one of"),
        ("BATTLECARDS_RATE_LIMITS", "maybe", "on or off"),
        ("BATTLECARDS_SECRET_KEY", "hunter2", "at least 32"),
        ("BATTLECARDS_URL", "cards.example.org", "https://"),
        ("BATTLECARDS_URL", "https://a.example, http://b.example", "must not mix"),
        ("BATTLECARDS_URL", "https://ñ..example", "bad host name"),
        ("BATTLECARDS_URL", "https://a.example;b.example", "bad host name"),
        ("BATTLECARDS_URL", "https://a.example;https://b.example", "commas"),
        ("BATTLECARDS_STATIC_ROOT", "{file}/static", "Cannot write"),
        ("DATABASE_URL", "mysql://root:hunter2@localhost/cards", "postgres://"),
        ("DATABASE_URL", "postgres://root:hunter2@localhost:port/cards", "postgres://"),
        ("PORT", "http", "must be a number"),
        ("REDIS_URL", "localhost:6379", "redis://"),
    ],
)
def test_a_bad_variable_stops_it_with_one_line(tmp_path, name, value, cause):
    (tmp_path / "file").touch()
    variable = {name: value.format(file=tmp_path / "file")}
    line = one_line(ServeProcess(tmp_path).manage("serve", **{"PORT": "0"} | variable))
    assert name in line
    assert cause in line
    assert "hunter2" not in line
