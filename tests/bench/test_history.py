"""The history and export scenarios, at a toy size. No figure is judged here."""

import pytest

from bench.speed import servers
from bench.speed.meter import Meter
from bench.speed.options import Options
from bench.speed.restored import RestoredSite
from bench.speed.scenarios import export, history
from tests.support.serve import ServeProcess

pytestmark = pytest.mark.slow

TINY = Options(warm_up=0.01, interval=0.1, paced_seconds=0.3)


def test_made_up_matches_answer_every_request_that_is_timed(
    launch, migrated, stack, tmp_path, monkeypatch
):
    monkeypatch.setattr(export, "LIVE_MATCHES", 1)
    migrated.copy_to(ServeProcess(tmp_path / "data", **stack))
    servers.fill(str(tmp_path / "data"), stack, 500)
    server = launch(BATTLECARDS_RATE_LIMITS="off").wait_until_up()
    with history.client_of(server.port) as client:
        reader = history.Reader(client, 500)
        for _, caller, route in history.REQUESTS:
            reader.milliseconds(caller, route)
        assert client.get("users/Veteran/").json()["matches_played"] == 9
    site = RestoredSite([server], Meter(server=[server.process.pid]))
    assert site.run(export.measure_memory(site, TINY))["Records in 0.3 s"] != "0"
    assert site.run(export.measure_latency(site, TINY))["Live matches"] == "1"
