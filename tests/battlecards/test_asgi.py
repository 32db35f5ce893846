"""The application under the servers that a Django developer already knows, unchanged."""

import re
import shutil
import socket
import sys
import time
from contextlib import ExitStack
from random import Random

import httpx
import psutil
import pytest

from battlecards.translations.sources import PACKAGES
from tests.support.client import PATIENCE, Client, eventually, play, sign_up, start_match
from tests.support.serve import ROOT, START_PATIENCE, ServeProcess, logins_under_way

pytestmark = pytest.mark.slow

SERVERS = {
    "daphne": "-m daphne --port {port} battlecards.asgi:application",
    "uvicorn": "-m uvicorn --port {port} battlecards.asgi:application",
    "runserver": "{root}/manage.py runserver --noreload {port}",
    "reloading": "{root}/manage.py runserver {port}",
}
# `serve` is daphne too, so the cluster need not try that again.
STOCK = [
    "uvicorn",
    *(pytest.param(name, marks=pytest.mark.any_stack) for name in ("daphne", "runserver")),
]


class StockServer(ServeProcess):
    def __init__(self, data_dir, name, root=ROOT, **variables):
        super().__init__(data_dir, PYTHONPATH=root, **variables)
        self.words = [word.format(port=self.port, root=root) for word in SERVERS[name].split()]

    def arguments(self):
        return [sys.executable, *self.words]

    def get(self, path):
        return httpx.get(self.url + path, trust_env=False)


@pytest.fixture
def stock(migrated, tmp_path, stack):
    with ExitStack() as running:

        def launch(name, migrate=True, **options):
            server = StockServer(tmp_path, name, **stack | options)
            if migrate:
                migrated.copy_to(server)
            running.callback(server.launch().stop)
            return server

        yield launch


@pytest.mark.parametrize("name", STOCK)
def test_a_match_is_played_and_its_clock_runs_with_nobody_connected(stock, name):
    plug_in = "examples.liars_card.liars_card.LiarsCard"
    server = stock(name, BATTLECARDS_GAMES=plug_in).wait_until_up()
    art = re.search(r'src="([^"]+/mask\.svg)"', server.get("/rules/liars_card/").text)[1]
    assert "immutable" in server.get(art).headers["cache-control"]
    styles = re.search(r'href="([^"]+\.css)"', server.get("/").text)[1]
    for path in (styles, "/static/admin/css/base.css"):
        assert server.get(path).headers["content-type"].startswith("text/css")
    players = [Client(server.url, sign_up(server.url)) for _ in range(2)]
    start_match(*players)
    play(players, Random(3))
    result = players[0].event("game_over")["result"]
    assert players[0].api("GET", "matches/").json()["results"][0]["result"] == result

    for player in players:
        player.call("leave_room")
    start_match(*players, options={"turn_seconds": 5})
    with socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n")
        assert server.get("/healthz").is_success
        server.process.terminate()
        assert {player.close_code() for player in players} <= {4503, 1012}
        if name == "uvicorn":  # it waits for that request, and nobody may lose a turn meanwhile
            time.sleep(7)
            assert (server.process.poll(), "timeout" in server.log) == (None, False)
    server.process.wait(PATIENCE)
    before = server.log
    server.launch()  # and no request, which could be what starts the clocks
    eventually(lambda: "Battlecards is starting" in server.log.removeprefix(before), START_PATIENCE)
    eventually(lambda: "ply=1 timeout" in server.log.removeprefix(before))
    assert "Traceback" not in server.log


@pytest.mark.any_stack
def test_daphne_ends_in_the_middle_of_requests(stock):
    server = stock("daphne", BATTLECARDS_RATE_LIMITS="off").wait_until_up()
    with logins_under_way(server):
        assert server.stop() == 0


def test_it_waits_for_the_migration_and_refuses_another_sites_key(stock):
    server, impatient = (stock(name, migrate=False) for name in ("daphne", "uvicorn"))
    for each in (server, impatient):
        eventually(lambda each=each: "run `python manage.py migrate`" in each.log, START_PATIENCE)
    impatient.stop()
    assert "Application shutdown complete" in impatient.log
    assert server.manage("migrate").returncode == 0
    server.wait_until_up().stop()

    wrong = stock("uvicorn", migrate=False, BATTLECARDS_SECRET_KEY="another key " * 4)
    assert wrong.process.wait(START_PATIENCE) == 1
    assert "change_secret_key" in wrong.log
    assert "Traceback" not in wrong.log


@pytest.mark.any_stack
def test_in_development_an_edit_is_served_and_a_fault_shows_its_traceback(stock, tmp_path):
    root = tmp_path / "checkout"
    for name in (*PACKAGES, "locale", "static", "templates"):
        shutil.copytree(ROOT / name, root / name)
    shutil.copy(ROOT / "manage.py", root)
    server = stock("reloading", root=root, BATTLECARDS_DEBUG="on").wait_until_up()

    def edit_until_seen(file, text, path, seen):
        def check():
            if server.log.count("reloading") == reloads:  # it may not have been watching yet
                file.write_text(file.read_text() + text)
            try:
                return seen in server.get(path).text
            except httpx.TransportError:
                return False

        reloads = server.log.count("reloading")
        eventually(check, START_PATIENCE)

    try:
        script = "js/service-worker.js"
        edit_until_seen(root / "static" / script, "// new\n", f"/static/{script}", "// new")
        fault = "urlpatterns.insert(0, path('fault', lambda request: 1 / 0))\n"
        edit_until_seen(root / "battlecards/urls.py", fault, "/fault", "ZeroDivisionError")
    finally:
        for child in psutil.Process(server.process.pid).children():
            child.kill()
