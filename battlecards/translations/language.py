"""One language: the .po file that people edit, and the files that are made from it."""

import re
from collections.abc import Iterator
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

from battlecards.translations.scripts import catalogs

# What a translation must keep: placeholders, a percent sign that is doubled, and HTML tags.
_FIXED = re.compile(r"%\(\w+\)[a-z]?|%%|</?[a-z][^>]*>")
# Any other percent sign would make Python's formatting raise.
_STRAY_PERCENT = re.compile(r"%(?!\(\w+\)[a-z])")


class Language:
    def __init__(self, root: Path, code: str, marked: Catalog) -> None:
        self.po = root / "locale" / to_locale(code) / "LC_MESSAGES" / "django.po"
        self._mo = self.po.with_suffix(".mo")
        self._root, self._code = root, code
        self._marked = marked
        self.catalog = Catalog(to_locale(code), project="Battlecards", header_comment="")
        if self.po.exists():
            self.catalog = read_po(BytesIO(self.po.read_bytes()), abort_invalid=True)

    def update(self) -> None:
        """Adds new texts and drops stale ones. A reworded one keeps its translation, as fuzzy."""
        self.catalog.update(self._marked, update_creation_date=False)
        self.catalog.fuzzy = False
        scripts = self._scripts()
        for path in (self.po, *scripts):
            path.parent.mkdir(parents=True, exist_ok=True)
        with self.po.open("wb") as file:
            write_po(file, self.catalog, width=100, ignore_obsolete=True, include_lineno=False)
        self._mo.write_bytes(self._compiled())
        for path, content in scripts.items():
            path.write_text(content, "utf-8", newline="\n")

    def faults(self) -> Iterator[str]:
        for marked in _texts(self._marked):
            if fault := _fault(marked, self._translation(marked)):
                yield f"{fault}: {marked.id!r} in {marked.locations[0][0]}"
        for message in _texts(self.catalog):
            if self._marked.get(message.id, message.context) is None:
                yield f"stale: {message.id!r}"
        # By content, since the header names Babel's version.
        if not self._mo.exists() or _read(self._mo.read_bytes()) != _read(self._compiled()):
            yield f"out of date: {self._mo.name}"
        for path, content in self._scripts().items():
            if not path.exists() or path.read_text("utf-8") != content:
                yield f"out of date: {path.name}"

    def _translation(self, marked: Message) -> Message | None:
        found = self.catalog.get(marked.id, marked.context)
        if not found or found.fuzzy or _forms(found.id) != _forms(marked.id):
            return None
        needed = self.catalog.num_plurals if marked.pluralizable else 1
        return found if len([form for form in _forms(found.string) if form]) == needed else None

    def _compiled(self) -> bytes:
        compiled = BytesIO()
        write_mo(compiled, self.catalog)
        return compiled.getvalue()

    def _scripts(self) -> dict[Path, str]:
        translated = [
            (marked, found)
            for marked in _texts(self._marked)
            if (found := self._translation(marked))
        ]
        return catalogs(self._root, self._code, self.catalog.plural_expr, translated)


def _texts(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]  # the first is the header


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _read(compiled: bytes) -> dict[object, str]:
    texts: dict[object, str] = vars(GNUTranslations(BytesIO(compiled)))["_catalog"]
    return texts | {"": ""}


def _fault(marked: Message, found: Message | None) -> str | None:
    if not found:
        return "missing"
    english = [set(_FIXED.findall(form)) for form in _forms(marked.id)]
    # "One card" may become "%(count)s carta", and the other way round.
    needed, allowed = set.intersection(*english), set.union(*english)
    is_formatted = any(part.startswith("%") for part in allowed)
    for form in _forms(found.string):
        stray = is_formatted and _STRAY_PERCENT.search(form.replace("%%", ""))
        if stray or not needed <= set(_FIXED.findall(form)) <= allowed:
            return "wrong placeholder"
    return None
