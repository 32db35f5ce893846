"""The files of the site and its plug-ins, and the version in their addresses.

One version covers them all, because modules and stylesheets name each other by relative address:
from /static/VERSION/ they lead only to files of that version.
"""

import gzip
import os
import re
import shutil
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.core.management import CommandError

VERSION_PATTERN = "[0-9a-f]" * 10
EARLIER_VERSIONS_KEPT = 2  # a process of an earlier release may still be running
_JSDOC = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/$", re.MULTILINE | re.DOTALL)


@cache
def own_files() -> dict[str, bytes]:
    """Read once, so that what is served always matches its version."""
    files: dict[str, bytes] = {}
    for root in map(Path, settings.STATICFILES_DIRS):
        for path in sorted(path for path in root.rglob("[!.]*") if path.is_file()):
            files.setdefault(path.relative_to(root).as_posix(), path.read_bytes())
    return files | {name: _without_jsdoc(files[name]) for name in files if name.startswith("js/")}


def _without_jsdoc(script: bytes) -> bytes:
    """It is a fifth of a script's compressed size. Empty lines keep the others' numbers."""
    return _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


@cache
def version() -> str:
    digest = sha256()
    for name, content in own_files().items():
        digest.update(name.encode() + sha256(content).digest())
    return digest.hexdigest()[:10]


def publish() -> Path:
    """Copy those that are not there yet to STATIC_ROOT/VERSION, plain and compressed."""
    folder = Path(settings.STATIC_ROOT, version())
    try:
        for name, content in own_files().items():
            if not (folder / name).exists():
                if name.endswith((".css", ".js", ".svg")):
                    _write(folder / f"{name}.gz", gzip.compress(content, mtime=0))
                _write(folder / name, content)
    except OSError as error:
        raise CommandError(f"Cannot write to BATTLECARDS_STATIC_ROOT: {error}") from None
    others = set(folder.parent.glob(VERSION_PATTERN)) - {folder}
    for old in sorted(others, key=os.path.getmtime)[:-EARLIER_VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def _write(path: Path, content: bytes) -> None:
    """It appears whole or not at all, since another process may be starting too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(settings.STATIC_ROOT, f".{uuid4()}")
    draft.write_bytes(content)
    draft.replace(path)


class VersionedStorage(StaticFilesStorage):
    """What `{% static %}` asks. Libraries' files, such as the admin's, get no version."""

    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}" if name in own_files() else name)

    def post_process(self, paths: Any, dry_run: bool, **options: Any) -> Iterator[Any]:
        """The last step of `collectstatic`."""
        if not dry_run:
            publish()
        yield from ()
