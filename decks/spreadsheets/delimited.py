"""Reads CSV, TSV and pasted cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import chardet
from django.utils.translation import gettext as _

from decks.spreadsheets import headings
from decks.spreadsheets.grid import BadFile, Cell, Line, Sheet, collect

MOST_ROWS = 100_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_SEPARATORS = "\t,;|"
_SEARCHED_CHARACTERS = 64 * 1024
# Excel obeys this line and does not show it, so it is no row.
_SEPARATOR_LINE = re.compile(r'"?sep=([,;|\t:])"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_QUOTED_AFTER_TAB = re.compile(r'(?<![^\t\r\n])(?:"(?:[^"]|"")*+"(?![^\t\r\n])|( *"[^\t\r\n]*))')
_ERROR = re.compile(r"#(?:[¡¿]?[A-ZÉ/0]{3,12}[!?]|N/[AD])|Err:5\d\d")


def read(data: bytes, notes: list[str]) -> Sheet:
    text = _decode(data, notes)
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _headings_found(text, each))
    if separator == "\t":
        text = _QUOTED_AFTER_TAB.sub(_keep_quotes, text)
    return Sheet(collect(_lines(text, separator, strict=True)))


def _decode(data: bytes, notes: list[str]) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    with suppress(UnicodeError):
        if found and "\0" not in (text := data.decode(found)):
            if codecs.lookup(found).name == "cp1252" and not text.isascii():
                # Nothing in a file tells this encoding from the other old ones.
                notes.append(_("If any letters look wrong, save the file as XLSX or UTF-8 CSV."))
            return text
    raise BadFile(_("That file is not text that can be read. Save it as XLSX, ODS or UTF-8 CSV."))


def _headings_found(text: str, separator: str) -> int:
    lines = _lines(text[:_SEARCHED_CHARACTERS], separator, strict=False)
    header = headings.find(line for line in lines if line.cells)
    return len(headings.named_in(header)) if header else 0


def _keep_quotes(cell: re.Match[str]) -> str:
    """Spreadsheets copy a cell such as `"Big" Bob` as it is, with no quotes around it."""
    return '"{}"'.format(cell[1].replace('"', '""')) if cell[1] else cell[0]


def _lines(text: str, separator: str, *, strict: bool) -> Iterator[Line]:
    file = io.StringIO(text, newline="")
    rows = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, row in enumerate(islice(rows, MOST_ROWS), 1):
            cells = {place: _cell(typed) for place, typed in enumerate(row) if typed.strip()}
            yield Line(number, cells, len(row))
    except csv.Error:
        broken = _("Row %(row)s has a stray quotation mark, or a cell that is far too long.")
        raise BadFile(broken % {"row": number + 1}) from None
    if file.read().strip(f" \r\n{separator}"):
        raise BadFile(_("A text file has up to %(most)s rows.") % {"most": MOST_ROWS})


def _cell(typed: str) -> Cell:
    return Cell(typed, "error" if _ERROR.fullmatch(typed) else "text")
