"""The site's own files, and the version in their addresses.

One version covers them all, because modules and stylesheets name each other by relative address:
from /static/VERSION/ they lead only to files of that version.
"""

import gzip
import shutil
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage

VERSION_PATTERN = "[0-9a-f]" * 10
KEPT_VERSIONS = 3  # a process of an earlier release may still be running


@cache
def own_files() -> dict[str, bytes]:
    """Read once, so that what is served always matches its version."""
    (root,) = map(Path, settings.STATICFILES_DIRS)
    paths = sorted(path for path in root.rglob("[!.]*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@cache
def version() -> str:
    digest = sha256()
    for name, content in own_files().items():
        digest.update(name.encode() + sha256(content).digest())
    return digest.hexdigest()[:10]


def publish() -> Path:
    """Copy them to STATIC_ROOT/VERSION, plain and compressed, unless that has been done."""
    folder = Path(settings.STATIC_ROOT, version())
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    earlier = sorted(folder.parent.glob(VERSION_PATTERN), key=lambda path: -path.stat().st_mtime)
    with TemporaryDirectory(prefix=".", dir=folder.parent) as temporary:
        draft = Path(temporary, "files")
        for name, content in own_files().items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
            if name.endswith((".css", ".js", ".svg")):
                (draft / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))
        try:
            draft.rename(folder)  # it appears whole or not at all
        except OSError:
            if not folder.exists():  # otherwise another process was quicker
                raise
    for old in earlier[KEPT_VERSIONS - 1 :]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


class VersionedStorage(StaticFilesStorage):
    """What `{% static %}` asks. Libraries' files, such as the admin's, get no version."""

    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}" if name in own_files() else name)

    def post_process(self, paths: Any, dry_run: bool, **options: Any) -> Iterator[Any]:
        """The last step of `collectstatic`."""
        if not dry_run:
            publish()
        yield from ()
