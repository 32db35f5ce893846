"""The benchmark's own workings, at toy sizes. No figure is judged here."""

import asyncio
import signal
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from bench.speed import __main__ as command
from bench.speed import company, load, report, whole
from bench.speed.meter import Meter
from bench.speed.options import Options
from bench.speed.page import Browser
from bench.speed.restored import RestoredSite
from bench.speed.scenarios import (
    abuse,
    balance,
    bots,
    live,
    match,
    memory,
    move,
    restart,
    small,
    spectators,
    tournament,
)
from bench.speed.wire import BenchmarkError
from tests.support.serve import ROOT, clean_environment

pytestmark = pytest.mark.slow

TINY = Options(
    matches=2,
    live=(3,),
    returning=2,
    crowd_seconds=0.5,
    rounds=1,
    warm_up=0.01,
    interval=0.1,
    paced_seconds=0.2,
    waves=2,
    wave_matches=1,
    bots=1,
    boards=2,
    swiss_rounds=2,
    spectators=3,
    players=4,
    logins=2,
)


@pytest.fixture
def server(launch):
    return launch(BATTLECARDS_RATE_LIMITS="off").wait_until_up()


@pytest.fixture
def bench_site(server):
    return RestoredSite([server], Meter(server=[server.process.pid]))


def test_every_scenario_plays_the_moves_that_it_divides_by(launch, monkeypatch):
    server = launch(BATTLECARDS_PROXIES="1").wait_until_up()
    site = RestoredSite([server], Meter(server=[server.process.pid]))
    site.run(site.store(matches=20, others=45))  # at once, since each call starts Django
    monkeypatch.setattr(whole, "MOVES", 6)
    figures = site.run(match.measure(site, TINY))
    assert (figures.whole[1:], figures.without_moves[1:]) == ((3, 18), (2, 0))
    assert site.run(move.measure(site, TINY))["Moves in a round"] == "12 and 12"
    assert len(site.run(memory.measure_waves(site, TINY))) == 2

    monkeypatch.setattr(live, "P99_MS", 60_000)
    figures = site.run(live.measure(site, TINY, overload=True))
    assert (figures.held.matches, figures.failed, figures.doubled.matches) == (3, None, 6)
    assert figures.doubled.period.counts["moves"] > 0

    monkeypatch.setattr(company, "THINK_SECONDS", (0, 0))
    row = site.run(bots.measure(site, TINY))
    assert row["Moves in each window"] == "20"
    assert row["Bot moves"] != "0"
    assert site.run(spectators.measure(site, TINY))["Moves in each window"] == "2"
    row = site.run(small.measure(site, replace(TINY, interval=0.5)))
    assert row["In matches, against bots, signing in"] == "2, 1, 1"
    row = site.run(abuse.measure(site, TINY))
    assert row["Moves in each window"] == "20"
    assert row["Unread answers"] != "0"
    monkeypatch.setattr(balance, "MOST_WINDOWS", 1)
    row = site.run(balance.measure(site, TINY))
    assert (row["Moves: alone, beside"], row["Games"][-8:]) == ("20, 20", "of 3,000")


@pytest.mark.cluster  # it sits out a break, so once is enough
def test_a_tournament_is_timed_with_its_pages_closed_and_open(bench_site):
    closed, opened = bench_site.run(tournament.measure(bench_site, TINY))
    assert (closed["Rounds"], opened["Rounds"]) == ("1", "2")
    assert not closed["Moves: alone, while pairing"].endswith(" 0")
    assert not opened["Pages' reads: answered, refused"].startswith("0")


def test_pages_come_back_after_a_restart_and_are_counted(bench_site, monkeypatch):
    monkeypatch.setattr(restart, "WATCHED_INTERVALS", 6)
    bench_site.timing = bench_site.timing._replace(longest=0.2)
    row = bench_site.run(restart.measure(bench_site, replace(TINY, interval=0.5)))
    back, _, everybody = row["Players back"].split()
    assert back == everybody != "0"
    assert row["Matches seen to lose a turn"] == "0"


def test_a_turn_that_ran_out_fails_the_run_unless_the_scenario_counts_those(bench_site):
    async def lose_a_turn(counted):
        browser = Browser(bench_site.timing, bench_site.failure, bench_site.chance)
        browser.may_lose_turns = counted
        table = whole.OurTable.on(bench_site, browser)
        await table.begin({"turn_seconds": 5})
        mover, other = sorted(table.pages, key=lambda page: not page.match.prompt)
        mover.close()
        moving = asyncio.create_task(table.move())
        await other.until(lambda: other.match.timeouts)
        mover.open()
        try:
            return await moving, table.timeouts
        except BenchmarkError as error:
            return str(error)
        finally:
            table.close()

    async def both():
        await bench_site.store(0, 4)
        return await asyncio.gather(lose_a_turn(counted=True), lose_a_turn(counted=False))

    assert bench_site.run(both()) == [(True, 1), "game_event was refused with stale_ply."]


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


def test_a_failed_scenario_keeps_the_others_but_fails_the_command(monkeypatch, capsys):
    def broken(options):
        raise BenchmarkError("A call was refused.")

    monkeypatch.setattr(command, "SCENARIOS", {"first": broken, "second": lambda _: "### Second"})
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "argv", ["bench", "--servers", "sqlite"])
    with pytest.raises(SystemExit, match=r"Failed: first$"):
        command.main()
    assert capsys.readouterr().out.endswith("A call was refused.\n\n### Second\n")


def test_sigterm_stops_the_servers_without_a_traceback(tmp_path):
    flags = "live --servers sqlite --live 2 --pids"
    with subprocess.Popen(
        [sys.executable, "-m", "bench.speed", *flags.split()],
        cwd=ROOT,
        env=clean_environment(TMPDIR=tmp_path),
        stderr=subprocess.PIPE,
        text=True,
    ) as run:
        next(line for line in run.stderr if line.startswith("Process ids"))
        children = psutil.Process(run.pid).children()
        run.terminate()
        assert run.stderr.read() == "Interrupted.\n"
    assert run.returncode == 128 + signal.SIGTERM
    assert children
    assert not any(child.is_running() for child in children)
    assert list(tmp_path.iterdir()) == []
