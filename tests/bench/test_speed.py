"""The benchmark's own workings, at toy sizes. No figure is judged here."""

import asyncio
import signal

import pytest

from bench.speed import load, report
from bench.speed.meter import Meter
from bench.speed.options import Options
from bench.speed.ours import OurSite
from bench.speed.scenarios import flat, memory, paced, scale
from bench.speed.wire import BenchmarkError

TINY = Options(
    matches=2,
    many=3,
    live=(2, 3),
    seconds=60,
    plies=3,
    windows=1,
    warm_up=0.01,
    interval=0.1,
    paced_seconds=0.2,
    waves=2,
)


@pytest.fixture
def server(launch):
    return launch(BATTLECARDS_RATE_LIMITS="off").wait_until_up()


@pytest.fixture
def bench_site(server):
    return OurSite([server.port], Meter(server=[server.process.pid]))


def test_every_scenario_plays_the_moves_that_it_divides_by(bench_site):
    figures = bench_site.run(flat.measure(bench_site, TINY))
    assert len(figures.middle.latencies) == 6
    assert bench_site.frames == 12
    assert 0 < figures.view_bytes < figures.frame_bytes

    figures = bench_site.run(scale.measure(bench_site, TINY))
    assert (len(figures.few.latencies), len(figures.many.latencies)) == (6, 9)

    steps = bench_site.run(paced.measure(bench_site, TINY))
    assert [len(step.window.latencies) for step in steps] == [4, 6]

    assert len(bench_site.run(memory.measure_waves(bench_site, TINY))) == 2


def test_a_stall_is_charged_to_every_move_that_fell_due_during_it(bench_site, server):
    async def stall():
        await bench_site.grow_to(1)
        server.process.send_signal(signal.SIGSTOP)
        asyncio.get_running_loop().call_later(0.5, server.process.send_signal, signal.SIGCONT)
        return await load.paced(bench_site, seconds=0.03, interval=0.01)

    assert [latency > 0.1 for latency in bench_site.run(stall()).latencies] == [True] * 3


def test_a_refusal_or_a_lost_socket_fails_the_run(bench_site, server):
    async def leave_mid_match():
        await bench_site.grow_to(1)
        await bench_site.pairs[0].host.call("leave_room")

    async def lose_the_server():
        await bench_site.grow_to(1)
        server.kill()
        await asyncio.sleep(60)

    with pytest.raises(BenchmarkError, match="in_match"):
        bench_site.run(leave_mid_match())
    with pytest.raises(BenchmarkError, match="dropped a socket"):
        bench_site.run(lose_the_server())


def test_a_goal_is_met_only_within_its_limit():
    assert report.verdict(100, 100, " KB") == "100 KB: met"
    assert report.verdict(100.1, 100, " KB") == "100 KB: **missed**"
    assert report.verdict(1, None) == "not measured"
