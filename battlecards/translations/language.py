"""One language: the .po file that people edit, and the two files that are made from it."""

import json
import re
from collections.abc import Iterator
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

from battlecards.translations.sources import is_for_scripts

# What a translation must keep: placeholders, a percent sign that is doubled, and HTML tags.
_FIXED = re.compile(r"%\(\w+\)[a-z]?|%%|</?[a-z][^>]*>")
# Any other percent sign would make Python's formatting raise.
_STRAY_PERCENT = re.compile(r"%(?!\(\w+\)[a-z])")


class Language:
    def __init__(self, root: Path, code: str, marked: Catalog) -> None:
        self.po = root / "locale" / to_locale(code) / "LC_MESSAGES" / "django.po"
        self._mo = self.po.with_suffix(".mo")
        self._script = root / "static" / "locale" / f"{code}.js"
        self._marked = marked
        self.catalog = Catalog(to_locale(code), project="Battlecards", header_comment="")
        if self.po.exists():
            self.catalog = read_po(BytesIO(self.po.read_bytes()), abort_invalid=True)

    def update(self) -> None:
        """Adds new texts and drops stale ones. A reworded one keeps its translation, as fuzzy."""
        self.catalog.update(self._marked, update_creation_date=False)
        self.catalog.fuzzy = False
        for path in (self.po, self._script):
            path.parent.mkdir(parents=True, exist_ok=True)
        with self.po.open("wb") as file:
            write_po(file, self.catalog, width=100, ignore_obsolete=True, include_lineno=False)
        self._mo.write_bytes(self._compiled())
        self._script.write_text(self._for_scripts(), "utf-8", newline="\n")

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
        if not self._script.exists() or self._script.read_text("utf-8") != self._for_scripts():
            yield f"out of date: {self._script.name}"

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

    def _for_scripts(self) -> str:
        """What static/js/core/i18n.js reads."""
        texts = {
            _forms(marked.id)[0]: found.string
            for marked in _texts(self._marked)
            if is_for_scripts(marked) and (found := self._translation(marked))
        }
        return (
            "// Made by `python manage.py translations`.\n"
            f"globalThis.catalog = {{plural: (n) => Number({self.catalog.plural_expr}), texts: "
            f"{json.dumps(texts, ensure_ascii=False, indent=0)}}};\n"
        )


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
