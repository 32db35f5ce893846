"""Reads a designer's file into the rows of a draft."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from decks.drafts import Row
from decks.spreadsheets import card_rows, delimited, headings, rule_rows, workbooks
from decks.spreadsheets.grid import BadFile, Line, Sheet, listing
from games.warbands.cards import Rules
from games.warbands.language.errors import Problem
from games.warbands.language.rows import Spellings
from games.warbands.language.vocabulary import tidy

MOST_BYTES = 1024 * 1024


class Imported(NamedTuple):
    rows: list[Row]
    rules: dict[str, int]  # those that the file gives
    notes: list[str]  # on what was left out
    problems: list[Problem]  # that checking the rows would not find, such as a cell's error


def read(data: bytes) -> Imported:
    """Raises BadFile. The kind of a file is told from its content, since names mislead."""
    notes: list[str] = []
    problems: list[Problem] = []
    sheet, header = _choose(_sheets(data, notes), notes)
    at = sheet.lines.index(header)
    above = [line for line in sheet.lines[:at] if not headings.repeats(header, line)]
    rules = rule_rows.read(above, notes)
    rows = card_rows.read(header, sheet.lines[at + 1 :], notes, problems)
    return Imported(rows, rules, notes, problems)


def over(imported: Imported, rows: list[Row], rules: dict[str, int]) -> Imported:
    """The pictures and rules that a file does not give stay as they were chosen in the editor."""
    chosen = {Spellings.key(tidy(row.get("name", ""))): row.get("art", "") for row in rows}
    with_pictures = [
        row | {"art": row["art"] or chosen.get(Spellings.key(tidy(row["name"])), "")}
        for row in imported.rows
    ]
    rules, notes = rules | imported.rules, list(imported.notes)
    if with_pictures != imported.rows:
        notes.append(_("Cards for which the file names no picture keep the one that you chose."))
    if Rules(**rules) != Rules(**imported.rules):
        notes.append(_("Rules that the file does not give stay as you set them."))
    return Imported(with_pictures, rules, notes, imported.problems)


def _sheets(data: bytes, notes: list[str]) -> list[Sheet]:
    if data.startswith((workbooks.ZIP, workbooks.OLD_OFFICE)):
        return workbooks.read(data)
    if data.startswith(b"%PDF"):
        raise BadFile(_("That is a PDF. Import the spreadsheet that it was made from."))
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
        raise BadFile(_("That is a picture. Import a spreadsheet: XLSX, ODS or CSV."))
    if data.lstrip()[:9].lower().startswith((b"<?xml", b"<!doctype", b"<html", b"{\\rtf")):
        raise BadFile(_("That is a web page or a document. Save the cards as XLSX, ODS or CSV."))
    return [delimited.read(data, notes)] if data else []


def _choose(sheets: list[Sheet], notes: list[str]) -> tuple[Sheet, Line]:
    """The first visible sheet of cards. Others may list decks, so names alone do not tell."""
    filled = [sheet for sheet in sheets if sheet.lines]
    if not filled:
        raise BadFile(_("That file is empty."))
    headed = [(sheet, header) for sheet in filled if (header := headings.find(sheet.lines))]
    if not headed:
        raise BadFile(
            _(
                "No row of headings was found. Above the cards, put a row that names the columns: "
                "name, cost, attack, life, text."
            )
        )
    chosen, header = min(
        headed,
        key=lambda each: (
            not {"name", "cost"} <= headings.named_in(each[1]).keys(),
            each[0].hidden,
        ),
    )
    if others := [sheet.name for sheet in filled if sheet is not chosen]:
        note = _("The cards are from the sheet “%(sheet)s”. Sheets that were not read: %(others)s.")
        notes.append(note % {"sheet": chosen.name, "others": listing(others)})
    return chosen, header
