import asyncio

from django.http import HttpResponse

from battlecards.web import request_queue


class SlowViews:
    """Stands behind the queue, and answers no page until `go` is set."""

    def __init__(self, requests):
        self.requests, self.entered, self.go = requests, [], asyncio.Event()
        self.middleware = request_queue.request_queue_middleware(self.respond)

    async def respond(self, request):
        self.entered.append(request.path)
        if request.path != "/healthz":
            await self.go.wait()
        return HttpResponse()

    async def ask(self, address, path, times=1):
        request = self.requests.get(path, REMOTE_ADDR=address)
        tasks = [asyncio.create_task(self.middleware(request)) for _ in range(times)]
        await asyncio.sleep(0.01)
        return tasks


def test_a_few_are_let_in_a_crowd_is_turned_away_and_a_probe_waits_for_nobody(rf, monkeypatch):
    monkeypatch.setattr(request_queue, "WAITING_PER_ADDRESS", 8)

    async def rush():
        views = SlowViews(rf)
        crowd = await views.ask("10.0.0.1", "/crowd", 9)
        others = await views.ask("10.0.0.2", "/lone", 2) + await views.ask("10.0.0.3", "/late")
        (probe,) = await views.ask("10.0.0.1", "/healthz")
        assert probe.result().status_code == 200
        assert views.entered == ["/crowd"] * 2 + ["/lone"] * 2 + ["/healthz"]
        views.go.set()
        return await asyncio.gather(*crowd, *others)

    answers = asyncio.run(rush())
    assert [answer.status_code for answer in answers] == [200] * 8 + [429] + [200] * 3
    assert answers[8]["Retry-After"] == "2"


def test_leaving_drops_a_request_that_waits_but_frees_no_place_of_one_that_works(rf):
    async def leave():
        views = SlowViews(rf)
        for request in await views.ask("10.0.0.1", "/left", 5):
            request.cancel()
        (staying,) = await views.ask("10.0.0.1", "/staying")
        assert views.entered == ["/left"] * 2
        views.go.set()
        await staying
        assert views.entered == ["/left"] * 2 + ["/staying"]

    asyncio.run(leave())
