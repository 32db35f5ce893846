"""What a hosting platform expects of a web application."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from battlecards.assets.files import version
from tests.support.client import Client
from tests.support.serve import ServeProcess

TOKEN = "a token for the metrics"


class PlatformProcess(ServeProcess):
    def arguments(self):
        self.environment["PORT"] = str(self.port)
        return [*self.command, "serve"]

    def get(self, path, host, **headers):
        return httpx.get(self.url + path, headers={"Host": host} | headers, trust_env=False)


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    folder = tmp_path_factory.mktemp("platform")
    server = PlatformProcess(
        folder / "data",
        BATTLECARDS_URL="https://Cards.example.org:443/, https://señores.example",
        BATTLECARDS_METRICS_TOKEN=TOKEN,
        BATTLECARDS_STATIC_ROOT=folder / "public",
    )
    server.data_dir.mkdir()
    for command in (
        ["collectstatic", "--noinput"],
        ["collectstatic", "--noinput", "-c"],
        ["migrate"],
    ):
        result = server.manage(*command)
        assert (result.returncode, result.stderr) == (0, "")
    server.collected = {path for path in (folder / "public").rglob("*") if path.is_file()}
    yield server.start()
    server.stop()


def test_collectstatic_and_migrate_leave_the_server_nothing_to_do(platform):
    public = platform.data_dir.parent / "public"
    wanted = ("admin/css/base.css", f"{version()}/js/service-worker.js.gz")
    assert {public / name for name in wanted} <= platform.collected
    assert {path for path in public.rglob("*") if path.is_file()} == platform.collected
    assert "Migrated" not in platform.log


@pytest.mark.parametrize(
    ("host", "status"),
    [("cards.example.org", 200), ("xn--seores-xwa.example", 200), ("other.example", 400)],
)
def test_it_answers_to_each_of_its_names_and_to_no_other(platform, host, status):
    assert platform.get("/", host, **{"X-Forwarded-Proto": "https"}).status_code == status


def test_plain_http_leads_to_the_first_name(platform):
    answer = platform.get("/history/", "xn--seores-xwa.example")
    assert answer.headers["Location"] == "https://cards.example.org/history/"


def test_a_page_of_each_name_may_open_a_socket(platform):
    for origin in ("https://cards.example.org", "https://xn--seores-xwa.example"):
        assert Client(platform.url, origin=origin).call("ping") == {}
    with pytest.raises(InvalidStatus, match="403"):
        Client(platform.url, origin="https://other.example")


@pytest.mark.parametrize("host", ["10.1.2.3:8000", "[fd00::5]:8000"])
def test_probes_may_ask_by_ip_address(platform, host):
    assert platform.get("/healthz", host).text == "ok\n"
    assert platform.get("/metrics", host).status_code == 401
    metrics = platform.get("/metrics", host, Authorization=f"Bearer {TOKEN}")
    assert "battlecards_live_matches" in metrics.text
    assert platform.get("/", host, **{"X-Forwarded-Proto": "https"}).status_code == 400
