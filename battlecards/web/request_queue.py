"""Lets a few HTTP requests at a time reach their views.

Each takes a database connection and a share of the interpreter, which live matches need too.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.decorators import async_only_middleware

from accounts.guards.callers import caller_of
from accounts.refusals import Refusal

GetResponse = Callable[[HttpRequest], Awaitable[HttpResponse]]

AT_ONCE = 4
AT_ONCE_PER_ADDRESS = 2  # so that nobody queues behind all of one address's requests
WAITING = 1000
WAITING_PER_ADDRESS = 150
PROBES = ("/healthz", "/metrics")


@async_only_middleware
def request_queue_middleware(get_response: GetResponse) -> GetResponse:
    pages, probes = RequestQueue(get_response), RequestQueue(get_response)

    async def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in PROBES:
            return await pages.answer(request)
        # Platforms ask by an IP address that ALLOWED_HOSTS cannot know. Neither view reads it.
        request.META["HTTP_HOST"] = "localhost"
        return await probes.answer(request)

    return middleware


class RequestQueue:
    def __init__(self, get_response: GetResponse) -> None:
        self._get_response = get_response
        self._counts: Counter[str] = Counter()
        self._shared = asyncio.Semaphore(AT_ONCE)
        self._by_address: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE_PER_ADDRESS)
        )

    async def answer(self, request: HttpRequest) -> HttpResponse:
        address = caller_of(request).address
        full = self._counts[address] >= WAITING_PER_ADDRESS or self._counts.total() >= WAITING
        if full and settings.RATE_LIMITS:
            refusal = Refusal("rate_limited", "Too many requests at once. Try again in 2 s.", 2000)
            body = {"code": refusal.code, "message": refusal.message}
            return JsonResponse(body, status=refusal.status, headers=refusal.headers)
        self._counts[address] += 1
        try:
            async with self._by_address[address], self._shared:
                return await self._run_to_the_end(request)
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address], self._by_address[address]

    async def _run_to_the_end(self, request: HttpRequest) -> HttpResponse:
        """If the client leaves, the view's thread works on, so it must keep its place."""
        view = asyncio.ensure_future(self._get_response(request))
        try:
            return await asyncio.shield(view)
        except asyncio.CancelledError:
            await asyncio.wait([view])
            raise
