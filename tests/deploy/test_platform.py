"""What a hosting platform expects of a web application."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from battlecards.assets.files import version
from tests.support.client import Client
from tests.support.serve import ServeProcess

pytestmark = pytest.mark.slow

TOKEN = "a token for the metrics"


class PlatformProcess(ServeProcess):
    def arguments(self):
        self.environment["PORT"] = str(self.port)
        return [*self.command, "serve"]

    def get(self, path, host, **headers):
        return httpx.get(self.url + path, headers={"Host": host} | headers, trust_env=False)


@pytest.fixture
def platform(tmp_path):
    server = PlatformProcess(
        tmp_path / "data",
        BATTLECARDS_URL="https://Cards.example.org:443/, https://señores.example",
        BATTLECARDS_METRICS_TOKEN=TOKEN,
        BATTLECARDS_STATIC_ROOT=tmp_path / "public",
    )
    server.data_dir.mkdir()
    for command in (
        ["collectstatic", "--noinput"],
        ["collectstatic", "--noinput", "-c"],
        ["migrate"],
    ):
        result = server.manage(*command)
        assert (result.returncode, result.stderr) == (0, "")
    server.collected = {path for path in (tmp_path / "public").rglob("*") if path.is_file()}
    yield server.start()
    server.stop()


def test_it_runs_on_a_platform(platform):
    """One test, because the set-up is slow, and each of pytest's processes would repeat it."""
    collectstatic_and_migrate_leave_the_server_nothing_to_do(platform)
    it_answers_to_each_of_its_names_and_to_no_other(platform)
    plain_http_leads_to_the_first_name(platform)
    a_page_of_each_name_may_open_a_socket(platform)
    for host in ("10.1.2.3:8000", "[fd00::5]:8000"):
        probes_may_ask_by_ip_address(platform, host)


def collectstatic_and_migrate_leave_the_server_nothing_to_do(platform):
    public = platform.data_dir.parent / "public"
    wanted = ("admin/css/base.css", f"{version()}/js/service-worker.js.gz")
    assert {public / name for name in wanted} <= platform.collected
    assert {path for path in public.rglob("*") if path.is_file()} == platform.collected
    assert "Migrated" not in platform.log


def it_answers_to_each_of_its_names_and_to_no_other(platform):
    statuses = {"cards.example.org": 200, "xn--seores-xwa.example": 200, "other.example": 400}
    for host, status in statuses.items():
        assert platform.get("/", host, **{"X-Forwarded-Proto": "https"}).status_code == status


def plain_http_leads_to_the_first_name(platform):
    answer = platform.get("/history/", "xn--seores-xwa.example")
    assert answer.headers["Location"] == "https://cards.example.org/history/"


def a_page_of_each_name_may_open_a_socket(platform):
    for origin in ("https://cards.example.org", "https://xn--seores-xwa.example"):
        assert Client(platform.url, origin=origin).call("ping") == {}
    with pytest.raises(InvalidStatus, match="403"):
        Client(platform.url, origin="https://other.example")


def probes_may_ask_by_ip_address(platform, host):
    assert platform.get("/healthz", host).text == "ok\n"
    assert platform.get("/metrics", host).status_code == 401
    metrics = platform.get("/metrics", host, Authorization=f"Bearer {TOKEN}")
    assert "battlecards_live_matches" in metrics.text
    assert platform.get("/", host, **{"X-Forwarded-Proto": "https"}).status_code == 400
