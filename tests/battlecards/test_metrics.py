from random import Random

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import play

TOKEN = "for the monitor only"


def scrape(site, token=TOKEN):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.get(f"{site.url}/metrics", headers=headers, trust_env=False)


def test_metrics_are_not_public(site, settings):
    assert scrape(site).status_code == 404
    settings.METRICS_TOKEN = TOKEN
    assert scrape(site, "a guess").status_code == 401


def test_one_process_reports_them_all(site, playing, settings):
    settings.METRICS_TOKEN = TOKEN
    play(playing, Random(1), moves=6)
    site.run_jobs()
    samples = [s for f in text_string_to_metric_families(scrape(site).text) for s in f.samples]

    def values(name):
        return [sample.value for sample in samples if sample.name == f"battlecards_{name}"]

    assert values("live_matches") == [1]
    assert sum(values("sockets")) == 2
    assert sum(values("move_seconds_count")) == 6
    assert (
        len(values("sockets")) == len(values("event_loop_lag_seconds_count")) == len(site.processes)
    )
