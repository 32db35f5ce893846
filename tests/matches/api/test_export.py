import csv
import io
import json
import socket
from contextlib import ExitStack

import httpx
import pytest
from django.db import OperationalError

from accounts.models import User
from battlecards.server import daphne as server
from matches import history
from matches.api import export
from tests.matches.stored import store, users
from tests.support.client import PATIENCE, eventually
from tests.support.site import on_server


def test_an_export_holds_what_the_list_does_across_its_batches(site, monkeypatch):
    monkeypatch.setattr(export, "KEYS_PER_READ", 5)
    monkeypatch.setattr(export, "RECORDS_PER_SLICE", 2)
    client = site.player("Ada")
    ada, (bo, cy) = User.objects.get(), users("Bo", "Cy")
    for number in range(18):
        store(bo, ada if number % 2 else cy, listed=number % 3 > 0)
    for asker, query, size in [(site, "", 12), (client, "", 15), (client, "outcome=loss", 9)]:
        response = asker.api("GET", f"matches/export/?{query}")
        assert response.headers["Content-Type"].startswith("application/x-ndjson")
        lines = [json.loads(line) for line in response.text.splitlines()]
        assert lines == asker.api("GET", f"matches/?{query}").json()["results"]
        assert len(lines) == size

    async def own():
        return [record async for page in export.own_records(ada.pk) for record in page]

    assert [record["id"] for record in on_server(own())] == [line["id"] for line in lines]
    assert list(site.api("GET", "matches/export/?format=xml").json()["fields"]) == ["format"]


def test_the_csv_keeps_accents_and_holds_no_formula(site):
    names = ["Zoë", "=1+1", "+1", "-1", "@A1", "\t=1", "＝2", 'a,"b"']
    for user in users(*names):
        store(user, None)
    response = site.api("GET", "matches/export/?format=CSV", headers={"Accept": "text/csv"})
    assert response.content.startswith(b"\xef\xbb\xbfid,")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))[::-1]
    quoted = [f"'{name}" for name in names[1:-1]]
    assert [row["seat0_username"] for row in rows] == ["Zoë", *quoted, 'a,"b"']
    wanted = {"seat0_outcome": "win", "seat1_username": "Easy bot", "seat1_bot": "true"}
    assert wanted.items() <= rows[0].items()


@pytest.fixture
def batches():
    return []


@pytest.fixture
def endless(site, batches, monkeypatch):
    """Opens exports of 50 MB that nobody reads, and notes each 100 KB in `batches`."""

    async def pages(search):
        for number in range(500):
            batches.append(number)
            yield [{"padding": "x" * 100_000}]

    def open_one():
        reader = readers.enter_context(socket.socket())
        reader.settimeout(PATIENCE)
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", httpx.URL(site.url).port))
        reader.sendall(b"GET /api/v1/matches/export/ HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert reader.recv(12) == b"HTTP/1.1 200"
        return reader

    monkeypatch.setattr(export, "pages", pages)
    with ExitStack() as readers:
        yield open_one
    eventually(lambda: free_places() == export.AT_ONCE)


def free_places():
    return export.AT_ONCE - len(export._downloading)


def test_a_reader_that_stalls_holds_the_export_back_and_is_dropped(endless, batches, monkeypatch):
    monkeypatch.setattr(server, "STALL_SECONDS", 0.3)
    endless()
    eventually(lambda: free_places() == export.AT_ONCE)
    assert 0 < len(batches) < 200


def test_one_export_too_many_is_refused_until_a_reader_leaves(site, endless, settings):
    settings.RATE_LIMITS = False  # the limit per address would come first
    readers = [endless() for _ in range(export.AT_ONCE)]
    refusal = site.api("GET", "matches/export/")
    assert (refusal.status_code, refusal.json()["code"]) == (429, "rate_limited")
    assert refusal.headers["Retry-After"] == "30"
    readers[0].close()
    eventually(free_places)
    endless()


def test_one_address_has_three_downloads_at_once_and_its_pages_go_on(site, endless):
    player = site.player("data")
    for _ in range(export.AT_ONCE_PER_ADDRESS):
        endless()
    for route in ("matches/export/", "me/data/"):
        refusal = player.api("GET", route)
        assert (refusal.status_code, refusal.json()["code"]) == (429, "rate_limited")
    assert player.api("GET", "users/data/").json()["username"] == "data"


def test_an_export_that_fails_midway_is_not_taken_for_whole(site, monkeypatch):
    def fail(match_ids):
        raise OperationalError("The database went away.")

    store(*users("Ada", "Bo"))
    monkeypatch.setattr(history, "describe_all", fail)
    with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
        site.api("GET", "matches/export/?format=csv")
    assert free_places() == export.AT_ONCE
