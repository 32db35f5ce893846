"""A program that reads a workbook from its input, and prints the filled cells as JSON.

It is a process of its own because calamine allocates every cell between a sheet's corners, and
aborts when it cannot. A file of 2 KB can ask for 500 GB. It imports nothing of the project's.
"""

import datetime
import io
import json
import os
import resource
import sys
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

import python_calamine as calamine

MOST_MEMORY = 256 * 1024 * 1024
MOST_CPU_SECONDS = 3
MOST_CELLS = 100_000
MOST_CHARACTERS = 4_000_000
LOCKED, DAMAGED = 3, 4  # exit statuses. Any other failure comes from one of the limits.

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Place = tuple[int, int]  # a row and a column, counting from 0
Merge = tuple[Place, Place]  # its first cell and its last


def main() -> None:
    os.environ["RUST_BACKTRACE"] = "0"  # printing one with no memory left is slow
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    if sys.platform == "linux":  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        sheets = list(_sheets(sys.stdin.buffer.read()))
    except calamine.PasswordError:
        sys.exit(LOCKED)
    except MemoryError:
        raise
    except BaseException as error:  # Rust's panics are no Exceptions
        if "limit exceeded" in str(error):
            raise
        sys.exit(DAMAGED)
    json.dump(sheets, sys.stdout)


def _sheets(data: bytes) -> Iterator[dict[str, object]]:
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    ods_merges = _ods_merges(data)
    count = characters = 0
    for index, about in enumerate(book.sheets_metadata):
        if about.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(index, load_merged_cells=ods_merges is None)
        merges = sheet.merged_cell_ranges if ods_merges is None else ods_merges.get(about.name, [])
        cells = {}
        for place, value in _values(sheet, merges):
            cells[place] = text, _ = _shown(value)
            count, characters = count + 1, characters + len(text)
            if count > MOST_CELLS or characters > MOST_CHARACTERS:
                raise MemoryError
        yield {
            "name": about.name[:100],
            "hidden": about.visible != calamine.SheetVisibleEnum.Visible,
            "cells": [(*place, *cells[place]) for place in sorted(cells)],
        }


def _values(sheet: calamine.CalamineSheet, merges: list[Merge]) -> Iterator[tuple[Place, object]]:
    top, left = sheet.start or (0, 0)
    filled = {
        (row, column): value
        for row, values in enumerate(sheet.to_python(preserve_errors=True), top)
        for column, value in enumerate(values, left)
        if value != ""
    }
    yield from filled.items()
    rows = {row for row, _ in filled}
    # A cell that is merged down several rows, as a hero's name often is, belongs to each of them.
    for first, (last_row, _) in merges:
        if first in filled:
            for row in rows.intersection(range(first[0] + 1, last_row + 1)):
                yield (row, first[1]), filled[first]


def _ods_merges(data: bytes) -> dict[str, list[Merge]] | None:
    """By sheet. None for other kinds of file, whose merged cells calamine knows."""
    file = io.BytesIO(data)
    if not (zipfile.is_zipfile(file) and (xml := zipfile.Path(file, "content.xml")).exists()):
        return None
    if b"number-rows-spanned" not in (content := xml.read_bytes()):
        return {}
    tables = ElementTree.fromstring(content).iter(f"{_TABLE}table")
    return {table.get(f"{_TABLE}name", ""): list(_merges_in(table)) for table in tables}


def _merges_in(table: ElementTree.Element) -> Iterator[Merge]:
    row = 0
    for cells in table.iter(f"{_TABLE}table-row"):
        column = 0
        for cell in cells:
            if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                yield (row, column), (row + height - 1, column)
            column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        row += int(cells.get(f"{_TABLE}number-rows-repeated", 1))


def _shown(value: object) -> tuple[str, str]:
    match value:
        case calamine.CellError():
            return value.value, "error"
        case datetime.date() | datetime.time() | datetime.timedelta():
            return str(value), "date"
        case bool():
            return str(value).upper(), "text"
        case float():
            return f"{value:.15g}", "text"  # as many digits as a spreadsheet shows
    return str(value), "text"


if __name__ == "__main__":
    main()
