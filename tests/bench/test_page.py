"""The benchmark's pages keep the real page's times."""

import asyncio
import json
from random import Random
from time import perf_counter

from websockets.asyncio.server import serve

from bench.speed import page
from bench.speed.timing import Timing, constants
from tests.support.serve import ROOT

# For a page outside a room or in one with short turns, a device that wakes, and rate limits.
NEVER_NEEDED = {
    *("optional_quiet", "short_turn", "wake_patience"),
    *("short_wait", "limited_wait", "longest_limited_wait"),
}


def test_its_times_are_those_of_the_page():
    times = constants(ROOT)
    needed = {name: times[name] for name in times.keys() - NEVER_NEEDED}
    assert Timing.of(ROOT) == Timing(**needed, catches_up=True)
    source = (ROOT / "static/js/core/connection.js").read_text()
    assert f"RESTARTING = {list(page.RESTARTING)}" in source
    assert f"this.#failures += {page.RESTART_FAILURES};" in source
    assert "* (0.25 + 0.75 * Math.random())" in (ROOT / "static/js/core/backoff.js").read_text()


def test_it_waits_when_told_to_pings_a_quiet_socket_and_replaces_a_silent_one():
    timing = Timing(0.2, 0.1, ping_patience=0.1, open_patience=30, first=0.01, longest=0.01)
    heard = asyncio.Queue()
    busy = {"err": 503, "ret": {"code": "busy", "retry_after_ms": 300}}

    async def answer_only_hello(socket):
        async for text in socket:
            call = json.loads(text)
            heard.put_nowait((call["f"], socket.id, perf_counter()))
            if call["f"] == "hello":
                answer = busy if call["seq"] == 1 else {"err": 0, "ret": {}}
                await socket.send(json.dumps(answer | {"seq": call["seq"]}))

    async def visit():
        async with serve(answer_only_hello, "127.0.0.1", 0) as server, asyncio.timeout(30):
            browser = page.Browser(timing, asyncio.Future(), Random(0))
            visitor = page.Page(browser, server.sockets[0].getsockname()[1], "token")
            visitor.open()
            calls = [await heard.get() for _ in range(4)]
            visitor.close()
            return zip(*calls, strict=True)

    names, sockets, times = asyncio.run(visit())
    assert names == ("hello", "hello", "ping", "hello")
    assert sockets[0] == sockets[2] != sockets[3]
    assert times[1] - times[0] >= 0.3
    assert times[2] - times[1] >= timing.quiet
