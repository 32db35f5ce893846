"""Lets a few HTTP requests into Django at a time.

Each would get a thread and a database connection of its own, and a crowd of them would take the
GIL and the connection pool from live matches.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from django.conf import settings

from accounts.guards.callers import address_of
from rooms.sockets.scope import header

AT_ONCE = 3
PASSWORDS_AT_ONCE = 1  # they wait apart, so that a burst of logins holds up no page
AT_ONCE_PER_ADDRESS = 2  # so that nobody queues behind all of one address's requests
WAITING_PER_ADDRESS = 150
WAITING = 1000
DOWNLOADS_PER_ADDRESS = 3  # or one slow reader could hold all the places for exports
_DOWNLOADS = ("/export/", "/data/")
_CHECKS_A_PASSWORD = ("/login/", "/register/", "/upgrade/", "/password/", "/email/", "/delete/")


class Gate:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._usual = asyncio.Semaphore(AT_ONCE)
        self._passwords = asyncio.Semaphore(PASSWORDS_AT_ONCE)
        self._inside: Counter[tuple[str, bool]] = Counter()
        self._lanes: WeakValueDictionary[tuple[str, bool], asyncio.Semaphore] = (
            WeakValueDictionary()
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].startswith(settings.STATIC_URL):
            await self._application(scope, receive, send)
            return
        address = address_of(scope["client"][0], header(scope, b"x-forwarded-for"))
        download = scope["path"].endswith(_DOWNLOADS)
        key, most = (address, download), DOWNLOADS_PER_ADDRESS if download else WAITING_PER_ADDRESS
        if settings.RATE_LIMITS and (self._inside[key] >= most or self._inside.total() >= WAITING):
            await _refuse(send)
            return
        self._inside[key] += 1
        try:
            await self._serve(address, scope, receive, send)
        finally:
            self._inside[key] -= 1
            if not self._inside[key]:
                del self._inside[key]

    async def _serve(self, address: str, scope: Any, receive: Any, send: Any) -> None:
        slow = scope["method"] != "GET" and scope["path"].endswith(_CHECKS_A_PASSWORD)
        lane = self._lanes.setdefault((address, slow), asyncio.Semaphore(AT_ONCE_PER_ADDRESS))
        async with AsyncExitStack() as place:
            await place.enter_async_context(lane)
            await place.enter_async_context(self._passwords if slow else self._usual)

            async def send_and_make_way(message: Any) -> None:
                await place.aclose()  # a download may go on for minutes
                await send(message)

            await self._application(scope, receive, send_and_make_way)


async def _refuse(send: Any) -> None:
    headers = [(b"content-type", b"application/json"), (b"retry-after", b"2")]
    body = {"code": "rate_limited", "message": "Too many requests at once. Try again in 2 s."}
    await send({"type": "http.response.start", "status": 429, "headers": headers})
    await send({"type": "http.response.body", "body": msgspec.json.encode(body)})
