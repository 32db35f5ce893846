"""ASGI middleware that lets a few HTTP requests into Django at a time.

Django gives each a thread, a database connection and a share of the interpreter, which live
matches need too.
"""

import asyncio
import io
import re
from collections import Counter, defaultdict
from contextlib import AbstractContextManager, AsyncExitStack, nullcontext
from time import monotonic
from typing import Any, NamedTuple

import msgspec
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest

from accounts.guards.callers import caller_of
from decks.spreadsheets import importing
from rooms.realtime.overload import Overload
from rooms.realtime.waiting import NoPlaceError, place_in

AT_ONCE = 4
AT_ONCE_PER_ADDRESS = 2  # so that nobody queues behind all of one address's requests
WAITING = 1000
WAITING_PER_ADDRESS = 150
MAX_BODY_BYTES = 1024 * 1024  # above Django's limit, so that a view can say what was too large
MAX_UPLOAD_BYTES = importing.MOST_BYTES + 64 * 1024  # with the form around the file
UPLOAD = re.compile(r"POST /api/v1/(sets|drafts/([^/]+/)?import)/|PUT /api/v1/sets/[^/]+/")
SPREADSHEET = re.compile(r"/api/v1/(sets/template|(sets|drafts)/[^/]+/export)/")
REPLAY = re.compile(r"/api/v1/matches/[^/]+/replay/")
REFRESH = "/api/v1/auth/refresh/"
FORGOT = "/api/v1/auth/forgot/"
# These wait apart, so that a burst of logins holds up no page.
CHECK_A_PASSWORD = {
    *(f"/api/v1/auth/{route}/" for route in ("login", "register", "upgrade", "reset")),
    *(f"/api/v1/me/{route}/" for route in ("password", "email", "delete")),
    "/admin/login/",
}
TOO_LARGE = msgspec.json.encode({"code": "too_large", "message": "That body is too large."})
_TOO_MANY = {"code": "rate_limited", "message": "Too many requests at once. Try again in 2 s."}
_BUSY = {"code": "busy", "message": "The server is very busy. Try again in 2 s."}
_REPLAYS_BUSY = _TOO_MANY | {"message": "The server is busy with other replays. Try again in 2 s."}
_RETRY_AFTER = (b"retry-after", b"2")


class Rule(NamedTuple):
    at_once: int
    wait_seconds: float
    refusal: tuple[int, dict[str, str]] = (503, _BUSY)  # for a request that has waited so long


PAGES = Rule(AT_ONCE, 8)
PASSWORDS = Rule(1, 25)
REPLAYS = Rule(1, 3, (429, _REPLAYS_BUSY))
METRICS = Rule(1, 8)
MAIL = Rule(1, 25)  # apart, since the mail server may be slow to answer
SPREADSHEETS = Rule(1, 25)


def is_upload(method: str, path: str) -> bool:
    return bool(UPLOAD.fullmatch(f"{method} {path}"))


def body_limit(method: str, path: str) -> int:
    return MAX_UPLOAD_BYTES if is_upload(method, path) else MAX_BODY_BYTES


def queued(application: Any) -> Any:
    pages, passwords, replays, metrics, mail, spreadsheets = (
        RequestQueue(application, rule)
        for rule in (PAGES, PASSWORDS, REPLAYS, METRICS, MAIL, SPREADSHEETS)
    )

    async def route(scope: dict[str, Any], receive: Any, send: Any) -> None:
        path = scope["path"]
        if path == "/metrics":
            # Prometheus asks by an IP address that ALLOWED_HOSTS cannot know. The view ignores it.
            headers = [*(h for h in scope["headers"] if h[0] != b"host"), (b"host", b"localhost")]
            await metrics(scope | {"headers": headers}, receive, send)
        elif path == FORGOT:
            await mail(scope, receive, send)
        elif REPLAY.fullmatch(path):
            await replays(scope, receive, send)
        elif is_upload(scope["method"], path) or SPREADSHEET.fullmatch(path):
            await spreadsheets(scope, receive, send)
        else:
            await (passwords if path in CHECK_A_PASSWORD else pages)(scope, receive, send)

    return route


class RequestQueue:
    def __init__(self, application: Any, rule: Rule) -> None:
        self._application, self._rule = application, rule
        self._counts: Counter[str] = Counter()
        self._shared = asyncio.Semaphore(rule.at_once)
        self._own: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE_PER_ADDRESS)
        )

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address = caller_of(ASGIRequest(scope, io.BytesIO())).address
        full = self._counts[address] >= WAITING_PER_ADDRESS or self._counts.total() >= WAITING
        if full and settings.RATE_LIMITS:
            await _refuse(send, 429, msgspec.json.encode(_TOO_MANY), _RETRY_AFTER)
            return
        self._counts[address] += 1
        try:
            await self._serve(self._own[address], scope, receive, send)
        except NoPlaceError:
            status, refusal = self._rule.refusal
            await _refuse(send, status, msgspec.json.encode(refusal), _RETRY_AFTER)
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address], self._own[address]

    async def _serve(self, own: asyncio.Semaphore, scope: Any, receive: Any, send: Any) -> None:
        body = bytearray()
        message: dict[str, Any] = {"more_body": True}
        while message.get("more_body"):  # first, so that a slow sender holds no place
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            if len(body) > body_limit(scope["method"], scope["path"]):
                await _refuse(send, 413, TOO_LARGE)
                return
        unread = [message | {"body": body}]

        async def receive_again() -> Any:
            return unread.pop() if unread else await receive()

        async with AsyncExitStack() as place:

            async def make_way_and_send(message: Any) -> None:
                await place.aclose()  # a download may go on for minutes
                await send(message)

            until = monotonic() + self._rule.wait_seconds
            # After the body, `receive` tells only of the client's leaving.
            await place.enter_async_context(place_in(own, until - monotonic(), receive))
            with _as_a_step_of_entering(scope):
                shared = place_in(self._shared, until - monotonic(), receive)
                await place.enter_async_context(shared)
            await self._application(scope, receive_again, make_way_and_send)


def _as_a_step_of_entering(scope: dict[str, Any]) -> AbstractContextManager[None]:
    """A page whose token has run out needs a new one to get back to its match."""
    if scope["path"] == REFRESH:
        overload: Overload = scope["services"].overload
        return overload.entering(None)
    return nullcontext()


async def _refuse(send: Any, status: int, body: bytes, *more: tuple[bytes, bytes]) -> None:
    headers = [(b"content-type", b"application/json"), *more]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
