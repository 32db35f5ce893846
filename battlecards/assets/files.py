"""The site's own files, and the version in their addresses.

One version covers them all, because modules and stylesheets name each other by relative address:
from /static/VERSION/ they lead only to files of that version.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage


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


class VersionedStorage(StaticFilesStorage):
    """What `{% static %}` asks. Libraries' files, such as the admin's, get no version."""

    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}" if name in own_files() else name)
