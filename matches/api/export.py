"""Streams any number of records in constant memory."""

import asyncio
import codecs
import csv
import io
import time
import weakref
from collections.abc import AsyncIterator, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from threading import Lock
from typing import Any

import msgspec
from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, StreamingHttpResponse

from accounts.guards.callers import caller_of
from accounts.refusals import Refusal
from games.interface import MOST_SEATS
from matches import history
from matches.api.sharing import PAUSE_FACTOR, return_connection
from matches.keyset import Key
from matches.search import Search

Records = list[history.MatchShape]
AT_ONCE = 8
AT_ONCE_PER_ADDRESS = 3  # or one slow reader could hold all the places
KEYS_PER_READ = 1000
RECORDS_PER_SLICE = 50
CSV, NDJSON = "text/csv", "application/x-ndjson"

_downloading: list[str] = []  # the address of each
_starting = Lock()
_slice_lock = asyncio.Lock()  # all exports together get one share of the process
_thread = ThreadPoolExecutor(1, "exports")

_MATCH_COLUMNS = ("id", "game", "status", "rated", "started_at", "finished_at", "plies")
_SEAT_COLUMNS = ("username", "bot", "outcome", "rating_before", "rating_after", "coins")


async def pages(search: Search) -> AsyncIterator[Records]:
    """Every record that the search finds, a few at a time. No list is empty."""
    past: Key | None = None
    while keys := await run_slice(search.keys, past, KEYS_PER_READ):
        for start in range(0, len(keys), RECORDS_PER_SLICE):
            match_ids = [pk for _, pk in keys[start : start + RECORDS_PER_SLICE]]
            yield await run_slice(history.describe_all, match_ids, search.caller, search.tournament)
        past = keys[-1]


def own_records(user_id: int) -> AsyncIterator[Records]:
    """All of one user's matches, private ones too."""
    return pages(Search(caller=user_id, player=user_id, with_voided_retries=True))


async def as_ndjson(found: AsyncIterator[Records]) -> AsyncIterator[bytes]:
    async for records in found:
        yield msgspec.json.Encoder().encode_lines(records)


async def as_csv(found: AsyncIterator[Records]) -> AsyncIterator[bytes]:
    seats = [f"seat{seat}_{name}" for seat in range(MOST_SEATS) for name in _SEAT_COLUMNS]
    heroes = [f"seat{seat}_hero" for seat in range(MOST_SEATS)]  # last: programs count columns
    header = [*_MATCH_COLUMNS, "reason", "annulled", "commitment", "seed", *seats, *heroes]
    yield codecs.BOM_UTF8 + csv_lines([header])  # or Excel takes it for the local code page
    async for records in found:
        yield csv_lines(map(_csv_row, records))


def download(
    request: HttpRequest, chunks: AsyncIterator[bytes], content_type: str, filename: str
) -> StreamingHttpResponse:
    """Raises a 429 if too many are running."""
    disposition = f'attachment; filename="{filename}"'
    return StreamingHttpResponse(
        _CountedStream(chunks, caller_of(request).address),
        content_type=f"{content_type}; charset=utf-8",
        # Without the second, nginx would spool the whole export to disk for a slow reader.
        headers={"Content-Disposition": disposition, "X-Accel-Buffering": "no"},
    )


class _CountedStream:
    def __init__(self, chunks: AsyncIterator[bytes], address: str) -> None:
        with _starting:
            if settings.RATE_LIMITS and _downloading.count(address) >= AT_ONCE_PER_ADDRESS:
                raise Refusal("rate_limited", "You have too many downloads running.", 2000)
            if len(_downloading) >= AT_ONCE:
                raise Refusal("rate_limited", "The server is busy with other exports.", 30_000)
            _downloading.append(address)
        self._chunks = chunks
        # Django calls `close`, except on a response whose client left before it was ready.
        self.close = weakref.finalize(self, _downloading.remove, address)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for chunk in self._chunks:
                yield chunk
        finally:
            self.close()


async def run_slice(work: Any, *args: Any) -> Any:
    """Does a short piece of a download's work in the exports' thread, and then pauses."""

    def timed() -> tuple[Any, float]:
        began = time.thread_time()
        try:
            return work(*args), time.thread_time() - began
        finally:
            return_connection()

    async with _slice_lock:
        result, spent = await sync_to_async(timed, thread_sensitive=False, executor=_thread)()
        await asyncio.sleep(PAUSE_FACTOR * spent)
    return result


def _csv_row(record: Mapping[str, Any]) -> list[Any]:
    by_seat = {player["seat"]: player for player in record["players"]}
    players = [by_seat.get(seat, {}) for seat in range(MOST_SEATS)]
    return [
        *(record[name] for name in _MATCH_COLUMNS),
        record["result"] and record["result"]["reason"],
        record["annulled"] is not None,
        record["commitment"],
        record["seed"],
        *(player.get(name) for player in players for name in _SEAT_COLUMNS),
        *(player.get("hero") for player in players),
    ]


def csv_lines(rows: Iterable[list[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    if isinstance(value, str) and value and not value[0].isalnum():
        return f"'{value}"  # a spreadsheet would run =, +, - or @ as a formula
    return value
