"""What long exports and replays cost the server's memory, and its live matches."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import aclosing

from bench.speed import load
from bench.speed.archive import REPLAYABLE
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.scenarios.live import P99_MS
from bench.speed.servers import running
from bench.speed.site import Site
from bench.speed.wire import BenchmarkError

SLOW_BYTES_PER_SECOND = 50_000
FLAT_MB = 5
LIVE_MATCHES = 2500
READERS = 2  # of exports, and as many of replays


async def _download(site: Site, route: str) -> AsyncGenerator[bytes, None]:
    reader, writer = await asyncio.open_connection("127.0.0.1", site.ports[0])
    try:
        # HTTP/1.0, so that the body is not cut into chunks.
        writer.write(f"GET /api/v1/{route} HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        if head.split()[1] != b"200":
            raise BenchmarkError(f"{route} gave {head.splitlines()[0]!r}.")
        while chunk := await reader.read(65536):
            yield chunk
    finally:
        writer.close()


async def _memory_during_export(site: Site, seconds: float, speed: float) -> tuple[float, int]:
    """The most that the server grew by, in MB, and the records read."""
    before = peak = site.meter.server_memory()
    records, loop = 0, asyncio.get_running_loop()
    stop_at = loop.time() + seconds
    async with aclosing(_download(site, "matches/export/")) as chunks:
        async for chunk in chunks:
            records += chunk.count(b"\n")
            await asyncio.sleep(len(chunk) / speed)
            peak = max(peak, site.meter.server_memory())
            if loop.time() > stop_at:
                break
    return (peak - before) / 1e6, records


async def measure_memory(site: Site, options: Options) -> Row:
    seconds = options.paced_seconds
    await _memory_during_export(site, options.warm_up, 1e9)
    quick, records = await _memory_during_export(site, seconds, 1e9)
    slow, _ = await _memory_during_export(site, 2 * seconds, SLOW_BYTES_PER_SECOND)
    return {
        f"Records in {seconds:g} s": number(records),
        "MB gained, quick reader": number(quick, 1),
        "MB gained, slow reader": number(slow, 1),
        "Must be flat": verdict(max(quick, slow), FLAT_MB, " MB"),
    }


async def measure_latency(site: RestoredSite, options: Options) -> Row:
    done: Counter[str] = Counter()

    async def keep_reading(route: str) -> None:
        while True:
            async with aclosing(_download(site, route)) as chunks:
                async for chunk in chunks:
                    done["records"] += chunk.count(b"\n")
            done[route] += 1

    await site.grow_to(LIVE_MATCHES)
    quiet = await load.paced(site, options.paced_seconds, options.interval)
    replay = f"matches/{REPLAYABLE}/replay/"
    readers = [asyncio.create_task(keep_reading(r)) for r in ("matches/export/", replay) * READERS]
    try:
        busy = await load.paced(site, options.paced_seconds, options.interval)
    finally:
        for reader in readers:
            if not reader.cancel():
                reader.result()
    return {
        "Live matches": number(len(site.pairs)),
        "p99 ms alone": number(quiet.latency_ms(99), 1),
        "p99 ms beside them": number(busy.latency_ms(99), 1),
        "Worst ms beside them": number(busy.latency_ms(100)),
        "Records/s": number(done["records"] / busy.seconds),
        "Replays/s": number(done[replay] / busy.seconds, 1),
        "Must": verdict(busy.latency_ms(99), P99_MS, " ms"),
    }


def beside_live_matches(options: Options) -> str:
    memory, latency = [], []
    for server in options.among(SQLITE, POSTGRES):
        with running(server, options, options.stored // 10) as site:
            memory.append({"Server": SERVERS[server]} | site.run(measure_memory(site, options)))
            latency.append({"Server": SERVERS[server]} | site.run(measure_latency(site, options)))
    return section("Exports and replays", memory, latency)
