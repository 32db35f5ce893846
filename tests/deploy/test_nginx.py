import json
import os
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from threading import Thread
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.deploy.nginx import Nginx
from tests.support.client import PASSWORD, play, start_match
from tests.support.serve import ServeProcess
from tests.support.services import fresh_database

pytestmark = pytest.mark.cluster

METRICS_TOKEN = "a-token-that-only-prometheus-has"


@pytest.fixture(scope="module")
def hosted(migrated, tmp_path_factory):
    """nginx in front of two processes."""
    nginx, folder = Nginx(), tmp_path_factory.mktemp("hosted")
    with ExitStack() as running:
        variables = {
            "DATABASE_URL": running.enter_context(fresh_database(os.environ["TEST_DATABASE_URL"])),
            "REDIS_URL": os.environ["TEST_REDIS_URL"],
            "BATTLECARDS_URL": nginx.url,
            "BATTLECARDS_METRICS_TOKEN": METRICS_TOKEN,
        }
        servers = [ServeProcess(folder, **variables) for _ in range(2)]
        migrated.copy_to(servers[0])
        for server in servers:
            running.callback(server.launch().stop)
        ports = [server.wait_until_up().port for server in servers]
        running.enter_context(nginx.configure(*ports))
        yield SimpleNamespace(nginx=nginx, servers=servers)


@pytest.fixture
def visitor(hosted):
    with hosted.nginx.browser() as browser:
        yield browser


def test_a_sign_in_is_kept_in_a_secure_cookie(visitor):
    account = {"username": "Ada", "password": PASSWORD}
    registered = visitor.post("/api/v1/auth/register/", json=account)
    assert {"Secure", "HttpOnly"} <= set(registered.headers["set-cookie"].split("; "))
    assert "max-age" in registered.headers["strict-transport-security"]
    visitor.cookies.clear()
    assert visitor.post("/api/v1/auth/login/", json=account).status_code == 200
    assert visitor.post("/api/v1/auth/refresh/", json={}).json()["access"]


def test_an_admin_signs_in_with_the_csrf_token_and_not_without(hosted, visitor):
    flags = ["--no-input", "--username", "Boss"]
    made = hosted.servers[0].manage("createsuperuser", *flags, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert made.returncode == 0, made.stderr
    visitor.get("/admin/login/")
    form = {"username": "Boss", "password": PASSWORD, "next": "/admin/"}
    assert visitor.post("/admin/login/", data=form).status_code == 403
    form["csrfmiddlewaretoken"] = visitor.cookies["csrftoken"]
    assert "Open reports: 0" in visitor.post("/admin/login/", data=form, follow_redirects=True).text
    assert {c.name for c in visitor.cookies.jar if c.secure} == {"csrftoken", "sessionid"}


@pytest.mark.parametrize("victim", [0, 1])
def test_a_match_over_wss_outlives_either_process(hosted, visitor, victim):
    nginx = hosted.nginx
    sign_ins = [visitor.post("/api/v1/auth/guest/").json() for _ in range(2)]
    players = [nginx.player(sign_in) for sign_in in sign_ins]
    start_match(*players)
    play(players, Random(3), moves=8)
    hosted.servers[victim].kill()
    try:
        for _ in range(2):
            assert visitor.post("/api/v1/auth/guest/").status_code == 201
        back = [nginx.player(sign_in) for sign_in in sign_ins]
        assert [player.match["view"] for player in back] == [p.match["view"] for p in players]
        play(back, Random(3))
        assert back[0].event("game_over")["result"] == back[1].event("game_over")["result"]
    finally:
        hosted.servers[victim].start()


def test_a_socket_from_another_sites_page_is_refused(hosted):
    with pytest.raises(InvalidStatus, match="403"):
        hosted.nginx.player(origin="https://elsewhere.example")


def test_plain_http_serves_certificate_renewals_and_redirects_the_rest(hosted):
    nginx = hosted.nginx
    challenge = nginx.folder / ".well-known/acme-challenge/abc"
    challenge.parent.mkdir(parents=True)
    challenge.write_text("proof")
    with httpx.Client(base_url=f"http://127.0.0.1:{nginx.plain_port}", trust_env=False) as plain:
        assert plain.get("/.well-known/acme-challenge/abc").text == "proof"
        assert plain.get("/r/123456?a=b").headers["location"] == f"{nginx.url}/r/123456?a=b"


@pytest.mark.parametrize("path", ["/static/js/core/connection.js", "/static/css/site.css"])
def test_static_files_are_compressed_and_not_sent_twice(visitor, path):
    first = visitor.get(path)
    assert first.headers["content-encoding"] == "gzip"
    validators = {"If-None-Match": "etag", "If-Modified-Since": "last-modified"}
    cached = {ask: first.headers[got] for ask, got in validators.items() if got in first.headers}
    assert visitor.get(path, headers=cached).status_code == 304


def test_a_huge_body_does_not_reach_the_site(visitor):
    response = visitor.post("/api/v1/auth/login/", json={"username": "a" * 200_000})
    assert response.status_code == 413
    assert "nginx" in response.text


def test_a_spreadsheet_of_the_largest_size_does(visitor):
    file = {"file": b"a" * 2**20}
    for route in ("POST sets", "PUT sets/a", "POST drafts/import", "POST drafts/a/import"):
        method, path = route.split()
        assert visitor.request(method, f"/api/v1/{path}/", files=file).status_code == 401


def test_metrics_are_not_public_even_with_the_token(hosted, visitor):
    token = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    direct = httpx.get(f"{hosted.servers[0].url}/metrics", headers=token, trust_env=False)
    assert "battlecards_sockets" in direct.text
    assert visitor.get("/metrics", headers=token).status_code == 404


class EchoHeaders(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(self.headers.items()).encode())


def test_a_client_cannot_choose_the_forwarded_headers():
    with HTTPServer(("127.0.0.1", 0), EchoHeaders) as echo:
        nginx = Nginx().configure(echo.server_port, echo.server_port)
        Thread(target=echo.handle_request, daemon=True).start()
        with nginx, nginx.browser() as browser:
            claims = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "http"}
            seen = browser.get("/", headers=claims).json()
    assert sorted(header for header in seen if header[0] in claims) == [
        ["X-Forwarded-For", "127.0.0.1"],
        ["X-Forwarded-Proto", "https"],
    ]
