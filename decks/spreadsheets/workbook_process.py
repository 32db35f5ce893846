"""A program that is given a workbook's path, and prints its filled cells as JSON.

It is a process of its own because calamine allocates every cell between a sheet's corners, and
aborts when it cannot. A file of 2 KB can ask for 500 GB. It imports nothing of the project's.
"""

import datetime
import json
import os
import resource
import sys
import zipfile
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

import python_calamine as calamine

MOST_MEMORY = 256 * 1024 * 1024
MOST_CPU_SECONDS = 3
MOST_CELLS = 100_000
MOST_CHARACTERS = 4_000_000
LOCKED, DAMAGED, TOO_LARGE = 3, 4, 5  # exit statuses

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
        json.dump(list(_sheets(sys.argv[1])), sys.stdout)
    except calamine.PasswordError:
        sys.exit(LOCKED)
    except MemoryError:
        sys.exit(TOO_LARGE)
    except BaseException as error:  # Rust's panics are no Exceptions
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else DAMAGED)


def _sheets(path: str) -> Iterator[dict[str, object]]:
    book = calamine.CalamineWorkbook.from_path(path)
    ods_merges = _ods_merges(path) if path.endswith(".ods") else None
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
    table: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    filled = {
        (row, column): value
        for row, values in enumerate(table, top)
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


def _ods_merges(path: str) -> dict[str, list[Merge]]:
    """By sheet. calamine knows those of the other kinds of file."""
    content = zipfile.Path(path, "content.xml").read_bytes()
    if b"number-rows-spanned" not in content:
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
