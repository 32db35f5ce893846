"""Writes rows as a file that imports to the same set, and in which no cell is a formula."""

import csv
import io
import re

import xlsxwriter

from decks.drafts import Row
from decks.spreadsheets import escaping, rule_rows
from games.warbands.cards import Rules
from games.warbands.language.sheet import COLUMNS

CONTENT_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}
_WIDTHS = {"name": 24, "type": 10, "hero": 14, "tags": 16, "text": 70, "art": 28}


def write(rows: list[Row], rules: Rules, file_format: str) -> bytes:
    above = rule_rows.write(rules)
    cards = [[row.get(column, "").strip() for column in COLUMNS] for row in rows]
    table = [*above, list(COLUMNS), *cards]
    return _xlsx(table, len(above)) if file_format == "xlsx" else _csv(table)


def _csv(table: list[list[str]]) -> bytes:
    file = io.StringIO()
    # Quoted throughout, since a spreadsheet may also split cells at semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerows(map(escaping.escape, cells) for cells in table)
    return file.getvalue().encode("utf-8-sig")  # or Excel takes it for the local code page


def _xlsx(table: list[list[str]], header: int) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        bold = book.add_format({"bold": True})
        # It stays text even when somebody edits the cell.
        as_text = book.add_format({"quote_prefix": True})
        for place, column in enumerate(COLUMNS):
            sheet.set_column(place, place, _WIDTHS.get(column, 7))
        sheet.freeze_panes(header + 1, 1)
        for row, cells in enumerate(table):
            for place, text in enumerate(cells):
                if re.fullmatch("0|[1-9][0-9]{0,8}", text):
                    sheet.write_number(row, place, int(text))
                elif text:
                    kept = escaping.escape(text) if text.startswith("'") else text
                    sheet.write_string(row, place, kept, bold if row == header else as_text)
    return file.getvalue()
