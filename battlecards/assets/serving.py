"""Answers /static/ ahead of Django. A page asks for dozens of files, and they need no queue."""

import asyncio
import re
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder
from servestatic import ServeStaticASGI

from battlecards.assets.files import VERSION_PATTERN, publish, version

SERVICE_WORKER = "js/service-worker.js"
SMALL_FILES = (".css", ".js", ".svg")
PATH_SEND = "http.response.pathsend"


class StaticFiles:
    def __init__(self, application: Any) -> None:
        root = settings.STATIC_URL
        current = f"{root}{version()}/"
        self._other_version = re.compile(f"^(?!{current}){root}{VERSION_PATTERN}/")
        self._files = ServeStaticASGI(
            application,
            max_age=None,
            allow_all_origins=False,
            immutable_file_test=lambda path, url: url.startswith(current),
            add_headers_function=_add_headers,
        )
        for storage in AppDirectoriesFinder().storages.values():
            self._files.add_files(storage.location, root)
        for prefix in (root, current):
            self._files.add_files(publish(), prefix)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # During an upgrade, another version's page may ask this process. That answer is not kept.
        path = self._other_version.sub(settings.STATIC_URL, scope["path"])
        if path.startswith(settings.STATIC_URL) and path.endswith(SMALL_FILES):
            scope, send = scope | {"extensions": {PATH_SEND: {}}}, partial(_send_whole, send)
        await self._files(scope | {"path": path}, receive, send)


async def _send_whole(send: Any, message: dict[str, Any]) -> None:
    """ServeStatic would start a new thread for each file, and go to it four times."""
    if message["type"] == PATH_SEND:
        body = await asyncio.to_thread(Path(message["path"]).read_bytes)
        message = {"type": "http.response.body", "body": body}
    await send(message)


def _add_headers(headers: Any, path: str, url: str) -> None:
    headers.setdefault("Cache-Control", "no-cache")
    headers["X-Content-Type-Options"] = "nosniff"
    if url.endswith(SERVICE_WORKER):
        headers["Service-Worker-Allowed"] = "/"
