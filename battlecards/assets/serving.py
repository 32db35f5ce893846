"""Answers /static/ from memory. A page asks for dozens of files, so they skip Django's threads."""

import asyncio
import gzip
import mimetypes
import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder

from battlecards.assets.files import own_files, version
from rooms.sockets.scope import header

_ADDRESS = re.compile(r"(?:(?P<version>[0-9a-f]{10})/)?(?P<name>.*)", re.DOTALL)
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
SERVICE_WORKER = "js/service-worker.js"
_FOR_EVER = "max-age=31536000, immutable"
# Browsers refuse a module of the wrong type, and some systems' own tables have it wrong.
_TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class _File:
    content_type: str
    etag: str
    plain: bytes
    gzipped: bytes | None


_prepared: dict[str, _File] = {}


@cache
def _library_files() -> dict[str, Path]:
    listed = AppDirectoriesFinder().list([])
    return {Path(name).as_posix(): Path(storage.path(name)) for name, storage in listed}


def _prepare(name: str) -> _File | None:
    if name in own_files():
        content = own_files()[name]
    elif name in _library_files():
        content = _library_files()[name].read_bytes()
    else:
        return None
    text_type = _TEXT_TYPES.get(PurePosixPath(name).suffix)
    _prepared[name] = _File(
        content_type=text_type or mimetypes.guess_type(name)[0] or "application/octet-stream",
        etag=f'W/"{sha256(content).hexdigest()[:16]}"',
        plain=content,
        gzipped=gzip.compress(content, mtime=0) if text_type else None,
    )
    return _prepared[name]


class StaticFiles:
    def __init__(self, application: Any) -> None:
        self._application = application
        version()  # read the files now, not on the event loop

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not scope["path"].startswith(settings.STATIC_URL):
            await self._application(scope, receive, send)
            return
        status, headers, body = await _answer(scope)
        headers["x-content-type-options"] = "nosniff"
        if status != 304:
            headers["content-length"] = str(len(body))
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": body})


async def _answer(scope: Any) -> tuple[int, dict[str, str], bytes]:
    if scope["method"] not in ("GET", "HEAD"):
        return 405, {"allow": "GET, HEAD"}, b""
    address = _ADDRESS.fullmatch(scope["path"].removeprefix(settings.STATIC_URL))
    assert address
    name = address["name"]
    file = _prepared.get(name) or await asyncio.to_thread(_prepare, name)
    if not file:
        return 404, {"content-type": "text/plain"}, b"No such file.\n"
    headers = {"vary": "Accept-Encoding"}
    if address["version"] == version():
        headers["cache-control"] = _FOR_EVER
    else:
        # Also for another version, asked of this process during an upgrade: that must not stick.
        headers |= {"cache-control": "no-cache", "etag": file.etag}
        if file.etag in header(scope, b"if-none-match"):
            return 304, headers, b""
    headers["content-type"] = file.content_type
    if name == SERVICE_WORKER:
        headers["service-worker-allowed"] = "/"
    if file.gzipped and _TAKES_GZIP.search(header(scope, b"accept-encoding")):
        return 200, headers | {"content-encoding": "gzip"}, file.gzipped
    return 200, headers, file.plain
