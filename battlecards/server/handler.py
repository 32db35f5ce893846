"""Runs Django's views so that they take little from live matches, which share their GIL."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import connection

from matches.api.sharing import return_connection
from rooms.process.right_of_way import RightOfWay

# Django would make a thread and a SQLite connection for every request, and leave both as garbage.
# The gate decides how many of these are in use.
_threads = ThreadPoolExecutor(32, "views")


class Handler(ASGIHandler):
    def __init__(self, after: RightOfWay) -> None:
        self._after = after
        self.load_middleware(is_async=False)  # or each middleware would hop to a thread and back

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: Any) -> Any:
        respond = sync_to_async(self._respond, thread_sensitive=False, executor=_threads)
        return await respond(request)

    def _respond(self, request: Any) -> Any:
        try:
            with connection.execute_wrapper(self._after.give):
                return self.get_response(request)
        finally:
            return_connection()
