import asyncio
import json

from channels.testing import HttpCommunicator
from django.urls import resolve

from battlecards.api.errors import unknown_route
from battlecards.web import request_queue
from tests.support.client import PATIENCE


class SlowViews:
    """Stands behind the queue, and answers no page until `go` is set."""

    def __init__(self):
        self.entered, self.go = [], asyncio.Event()
        self.queue = request_queue.queued(self.respond)

    async def respond(self, scope, receive, send):
        self.entered.append(scope["path"])
        body = (await receive())["body"]
        if scope["path"] != "/metrics":
            await self.go.wait()
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": bytes(body)})

    def client(self, address, path, body=b""):
        client = HttpCommunicator(self.queue, "POST", path, body)
        client.scope["client"] = (address, 1)
        return client

    async def ask(self, *request, times=1):
        clients = [self.client(*request) for _ in range(times)]
        tasks = [asyncio.create_task(client.get_response(PATIENCE)) for client in clients]
        await asyncio.sleep(0.05)
        return tasks


def test_a_few_are_let_in_a_crowd_is_turned_away_and_a_probe_waits_for_nobody(monkeypatch):
    monkeypatch.setattr(request_queue, "WAITING_PER_ADDRESS", 8)

    async def rush():
        views = SlowViews()
        crowd = await views.ask("10.0.0.1", "/crowd", times=9)
        crowd += await views.ask("10.0.0.2", "/lone", times=2)
        crowd += await views.ask("10.0.0.3", "/late")
        (probe,) = await views.ask("10.0.0.1", "/metrics")
        assert (await probe)["status"] == 200
        assert views.entered == ["/crowd"] * 2 + ["/lone"] * 2 + ["/metrics"]
        views.go.set()
        return await asyncio.gather(*crowd)

    answers = asyncio.run(rush())
    assert [answer["status"] for answer in answers] == [200] * 8 + [429] + [200] * 3
    assert (b"retry-after", b"2") in answers[8]["headers"]


def test_logins_wait_apart_from_pages():
    async def sign_in_together():
        views = SlowViews()
        requests = [await views.ask("10.0.0.1", path) for path in request_queue.CHECK_A_PASSWORD]
        requests.append(await views.ask("10.0.0.1", "/"))
        assert views.entered[1:] == ["/"]
        views.go.set()
        await asyncio.gather(*(request for (request,) in requests))

    asyncio.run(sign_in_together())
    for path in request_queue.CHECK_A_PASSWORD:
        assert resolve(path).func is not unknown_route


def test_a_slow_sender_holds_no_place_and_a_huge_body_is_refused():
    async def send_slowly():
        views = SlowViews()
        views.go.set()
        senders = [views.client("10.0.0.1", "/slow", b"end") for _ in range(5)]
        for sender in senders:
            await sender.send_input({"type": "http.request", "body": b"start ", "more_body": True})
        assert (await views.client("10.0.0.1", "/quick").get_response())["status"] == 200
        assert views.entered == ["/quick"]
        for sender in senders:
            assert (await sender.get_response())["body"] == b"start end"
        huge = views.client("10.0.0.1", "/huge", b"x" * (request_queue.MAX_BODY_BYTES + 1))
        assert (await huge.get_response())["status"] == 413

    asyncio.run(send_slowly())


def test_replays_wait_apart_and_are_refused_when_that_takes_too_long(monkeypatch):
    monkeypatch.setattr(request_queue, "REPLAYS", request_queue.REPLAYS._replace(wait_seconds=0.2))
    replay = "/api/v1/matches/abc/replay/"

    async def rush():
        views = SlowViews()
        first, *others = await views.ask("10.0.0.1", replay, times=5)
        page = await views.ask("10.0.0.1", "/")
        refused = await asyncio.gather(*others)
        assert views.entered == [replay, "/"]
        views.go.set()
        assert [answer["status"] for answer in await asyncio.gather(first, *page)] == [200, 200]
        return refused

    for answer in asyncio.run(rush()):
        assert (answer["status"], json.loads(answer["body"])["code"]) == (429, "rate_limited")
        assert (b"retry-after", b"2") in answer["headers"]
    assert resolve(replay).func is not unknown_route


def test_a_request_whose_client_has_gone_never_reaches_a_view():
    async def give_up():
        views = SlowViews()
        ahead = await views.ask("10.0.0.1", "/ahead", times=2)
        leaver = views.client("10.0.0.1", "/left")
        await leaver.send_input({"type": "http.request"})
        await leaver.send_input({"type": "http.disconnect"})
        await leaver.wait(PATIENCE)
        views.go.set()
        await asyncio.gather(*ahead)
        assert views.entered == ["/ahead"] * 2

    asyncio.run(give_up())
