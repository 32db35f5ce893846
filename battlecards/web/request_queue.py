"""ASGI middleware that lets a few HTTP requests into Django at a time.

Django gives each a thread, a database connection and a share of the interpreter, which live
matches need too.
"""

import asyncio
import io
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from typing import Any

import msgspec
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest

from accounts.guards.callers import caller_of

AT_ONCE = 4
AT_ONCE_PER_ADDRESS = 2  # so that nobody queues behind all of one address's requests
WAITING = 1000
WAITING_PER_ADDRESS = 150
MAX_BODY_BYTES = 1024 * 1024  # above Django's limit, so that a view can say what was too large
PROBES = ("/healthz", "/metrics")
# These wait apart, so that a burst of logins holds up no page.
CHECK_A_PASSWORD = {
    *(f"/api/v1/auth/{route}/" for route in ("login", "register", "upgrade", "reset")),
    *(f"/api/v1/me/{route}/" for route in ("password", "email", "delete")),
    "/admin/login/",
}
TOO_LARGE = msgspec.json.encode({"code": "too_large", "message": "That body is too large."})
_TOO_MANY = {"code": "rate_limited", "message": "Too many requests at once. Try again in 2 s."}


def queued(application: Any) -> Any:
    pages, passwords, probes = (RequestQueue(application, size) for size in (AT_ONCE, 1, 1))

    async def route(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] in PROBES:
            # Platforms ask by an IP address that ALLOWED_HOSTS cannot know. Neither view reads it.
            headers = [*(h for h in scope["headers"] if h[0] != b"host"), (b"host", b"localhost")]
            await probes(scope | {"headers": headers}, receive, send)
        else:
            await (passwords if scope["path"] in CHECK_A_PASSWORD else pages)(scope, receive, send)

    return route


class RequestQueue:
    def __init__(self, application: Any, at_once: int) -> None:
        self._application = application
        self._counts: Counter[str] = Counter()
        self._shared = asyncio.Semaphore(at_once)
        self._own: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE_PER_ADDRESS)
        )

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address = caller_of(ASGIRequest(scope, io.BytesIO())).address
        full = self._counts[address] >= WAITING_PER_ADDRESS or self._counts.total() >= WAITING
        if full and settings.RATE_LIMITS:
            await _refuse(send, 429, msgspec.json.encode(_TOO_MANY), (b"retry-after", b"2"))
            return
        self._counts[address] += 1
        try:
            await self._serve(self._own[address], scope, receive, send)
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address], self._own[address]

    async def _serve(self, own: asyncio.Semaphore, scope: Any, receive: Any, send: Any) -> None:
        body = bytearray()
        message: dict[str, Any] = {"more_body": True}
        while message.get("more_body"):  # first, so that a slow sender holds no place
            message = await receive()
            body += message.get("body", b"")
            if len(body) > MAX_BODY_BYTES:
                await _refuse(send, 413, TOO_LARGE)
                return
        unread = [message | {"body": body}]

        async def receive_again() -> Any:
            return unread.pop() if unread else await receive()

        async with AsyncExitStack() as place:

            async def make_way_and_send(message: Any) -> None:
                await place.aclose()  # a download may go on for minutes
                await send(message)

            await place.enter_async_context(own)
            await place.enter_async_context(self._shared)
            await self._application(scope, receive_again, make_way_and_send)


async def _refuse(send: Any, status: int, body: bytes, *more: tuple[bytes, bytes]) -> None:
    headers = [(b"content-type", b"application/json"), *more]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
