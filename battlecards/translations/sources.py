"""Finds the texts that are marked for translation, with Babel, so that nobody needs gettext."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

PACKAGES = ("accounts", "battlecards", "decks", "games", "matches", "rooms", "tournaments")
_PATTERNS = (*(f"{name}/**/*.py" for name in PACKAGES), "templates/**/*.html", "static/js/**/*.js")
_KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{f"{n}_lazy": DEFAULT_KEYWORDS[n] for n in ("gettext", "ngettext", "pgettext", "npgettext")},
}
_STRING = r'\s*"(?:[^"\\]|\\.)*"'
_SCRIPTS_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({_STRING}(?:,{_STRING})*")


def marked_texts(root: Path) -> Catalog:
    found = Catalog()
    for pattern in _PATTERNS:
        for path in sorted(root.glob(pattern)):
            place = path.relative_to(root).as_posix()
            for text, context in _texts_in(path):
                found.add(text, context=context, locations=[(place, 0)])
    return found


def _texts_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    source = path.read_text("utf-8")
    if path.suffix == ".html":
        # This leaves the calls of gettext among blanks, which read as Python if none is indented.
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    elif path.suffix == ".js":
        # Babel loses its place in nested template strings, so it gets the calls alone.
        source = "\n".join(f"{call}, n);" for call in _SCRIPTS_CALL.findall(source))
    method = "javascript" if path.suffix == ".js" else "python"
    for _, text, _, context in extract(method, BytesIO(source.encode()), _KEYWORDS):
        yield text, context
