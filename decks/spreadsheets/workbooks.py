"""Reads XLSX, ODS and XLS files."""

import io
import re
import subprocess
import sys
import zipfile
from itertools import groupby
from tempfile import NamedTemporaryFile
from typing import Literal

import msgspec
from django.utils.translation import gettext as _

from decks.spreadsheets import workbook_process
from decks.spreadsheets.grid import BadFile, Cell, Line, Sheet, collect

MOST_UNPACKED_BYTES = 10 * 1024 * 1024
MOST_PARTS = 1000
MOST_SECONDS = 10
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
# A result that is an empty text has `t="str"`.
_FORMULA_WITHOUT_RESULT = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*+>(?:[^<>]*</f>)?(?:<v ?/>|<v></v>)?</c>'
)


class _Printed(msgspec.Struct):
    name: str
    hidden: bool
    cells: list[tuple[int, int, str, Literal["text", "date", "error"]]]


def read(data: bytes) -> list[Sheet]:
    suffix = ""
    if data.startswith(ZIP):
        parts = _unpack(data)
        suffix = _suffix(parts)
        _check_formulas(parts)
    # Only by a suffix does calamine know a file's kind, and so say what is wrong with it.
    with NamedTemporaryFile(suffix=suffix) as file:
        file.write(data)
        file.flush()
        printed = _run_reader(file.name)
    return [Sheet(collect(_lines(sheet)), sheet.name, sheet.hidden) for sheet in printed]


def _unpack(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            size = sum(part.file_size for part in parts)
            if size <= MOST_UNPACKED_BYTES and len(parts) <= MOST_PARTS:
                return {part.filename: _part(archive, part) for part in parts}
    except Exception:  # zipfile and zlib raise a dozen kinds for a damaged archive
        raise _damaged() from None
    limit = _("That file unpacks to more than %(most)s MB. Copy the cards into a new spreadsheet.")
    raise BadFile(limit % {"most": MOST_UNPACKED_BYTES // 2**20})


def _part(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than the archive declared, which holds only for these two methods."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(part) as file:
        return file.read(part.file_size)


def _suffix(parts: dict[str, bytes]) -> str:
    if parts.get("mimetype", b"").startswith(_ODS):
        return ".ods"
    if any(name.lower().startswith("xl") for name in parts):
        return ".xlsb" if "xl/workbook.bin" in parts else ".xlsx"
    if any(name.endswith(".iwa") for name in parts):
        raise BadFile(_("That is a Numbers file. In Numbers, export it to Excel first."))
    raise BadFile(_("That is a ZIP archive or a document, not a spreadsheet."))


def _check_formulas(parts: dict[str, bytes]) -> None:
    """A program that writes a formula may leave out its result, which then reads as empty."""
    sheets = (xml for name, xml in parts.items() if name.startswith("xl/worksheets/"))
    if any(map(_FORMULA_WITHOUT_RESULT.search, sheets)):
        raise BadFile(
            _("That file has formulas with no results. Open it in a spreadsheet and save it again.")
        )


def _run_reader(path: str) -> list[_Printed]:
    command = [sys.executable, "-P", workbook_process.__file__, path]
    try:
        done = subprocess.run(command, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise BadFile(_("That file took too long to read. Try again, or save it as CSV.")) from None
    match done.returncode:
        case 0:
            return msgspec.json.decode(done.stdout, type=list[_Printed])
        case workbook_process.LOCKED:
            raise BadFile(_("That file has a password. Save a copy without one."))
        case workbook_process.DAMAGED:
            raise _damaged()
        case status if status > 0 and status != workbook_process.TOO_LARGE:
            raise RuntimeError(f"The reader of workbooks cannot run: {done.stderr[-1000:]!r}")
    raise BadFile(  # a signal, too, comes from one of its limits
        _(
            "That spreadsheet spans too many cells. Delete any that lie far from the cards, "
            "or copy the cards into a new one."
        )
    )


def _damaged() -> BadFile:
    return BadFile(_("That file is damaged, or is no spreadsheet. Save it again as XLSX or CSV."))


def _lines(sheet: _Printed) -> list[Line]:
    width = max((column + 1 for _row, column, *_rest in sheet.cells), default=0)
    return [
        Line(
            row + 1, {at: Cell(text, kind) for _row, at, text, kind in cells if text.strip()}, width
        )
        for row, cells in groupby(sheet.cells, key=lambda cell: cell[0])
    ]
