"""Turns the lines under a sheet's headings into a draft's rows."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from django.utils.translation import gettext as _

from decks.drafts import MOST_CELL_LENGTH, MOST_ROW_NUMBER, Row
from decks.spreadsheets import escaping, headings
from decks.spreadsheets.grid import BadFile, Cell, Line, listing, whole_number
from games.warbands.abilities import Text
from games.warbands.cards import CardType
from games.warbands.language.errors import BadText, Problem
from games.warbands.language.heroes import FOR_EVERY_HERO
from games.warbands.language.reader import read_text
from games.warbands.language.rows import EMPTY_MARKS
from games.warbands.language.sheet import COLUMNS, MOST_CARDS
from games.warbands.language.vocabulary import MOST_TEXT, Vocabulary
from games.warbands.parts import PARTS

_TYPES: tuple[CardType, ...] = ("creature", "spell")
_NO_NAMES = Vocabulary()
_PART_NAMES = {name for names in PARTS.values() for name in names}


def read(header: Line, lines: list[Line], notes: list[str], problems: list[Problem]) -> list[Row]:
    """`problems` gets those that cannot be seen in the rows themselves."""
    places = headings.places(header)
    if "art" in places and not _holds_pictures(lines, places["art"][0]):
        del places["art"]
    filled = {at for line in (header, *lines) for at in line.cells if at < header.width}
    unread = sorted(filled.difference(*places.values()))
    if "text" not in places:
        _refuse_unread_texts(header, lines, unread)
    rows: list[Row] = []
    for line in lines:
        cells = {
            column: _joined(parts)
            for column, found in places.items()
            if (parts := [line.cells[at] for at in found if at in line.cells])
        }
        if not cells or headings.repeats(header, line):
            continue
        if len(rows) == MOST_CARDS or line.number > MOST_ROW_NUMBER:
            limit = _("A set has up to %(most)s cards. This sheet goes on to row %(row)s.")
            raise BadFile(limit % {"most": MOST_CARDS, "row": lines[-1].number})
        texts = {column: _text(column, cell) for column, cell in cells.items()}
        rows.append({"row": line.number, **dict.fromkeys(COLUMNS, ""), **texts})
        problems += _faults(line.number, cells)
        if spilt := [cell.text.strip() for at, cell in line.cells.items() if at >= header.width]:
            problems.append(_spilt(line.number, max(places, key=places.__getitem__), spilt))
    if not rows:
        raise BadFile(_("There are no cards under the headings."))
    notes += _notes(header, unread, rows)
    return rows


def _holds_pictures(lines: list[Line], place: int) -> bool:
    """Many designers have a column called Art, for the names of their own files or artists."""
    cells = [line.cells[place].text for line in lines if place in line.cells]
    words = (cell[:100].casefold().replace(",", " ").split() for cell in cells)
    return not cells or any(sum(word in _PART_NAMES for word in each) > 2 for each in words)


def _refuse_unread_texts(header: Line, lines: list[Line], unread: list[int]) -> None:
    """Or a heading that is not known would leave every card without its rule."""
    for at, line, card_type in product(unread[:20], lines[:20], _TYPES):
        with suppress(BadText):
            text = line.cells[at].text[:MOST_TEXT] if at in line.cells else ""
            if read_text(text, card_type, _NO_NAMES) != Text():
                holds = _("The column %(column)s seems to say what the cards do. Head it “text”.")
                raise BadFile(holds % {"column": headings.label(header, at)})


def _joined(parts: list[Cell]) -> Cell:
    """A text from several columns, each of which is a sentence or more."""
    texts = [part.text.strip() for part in parts if part.text.strip().casefold() not in EMPTY_MARKS]
    if len(parts) == 1 or not texts:
        return parts[0]
    text = " ".join([*(f"{each.rstrip('.')}." for each in texts[:-1]), texts[-1]])
    return next((part for part in parts if part.kind != "text"), parts[0])._replace(text=text)


def _text(column: str, cell: Cell) -> str:
    text = re.sub("\r\n?", "\n", cell.text.strip()).replace("\0", "\ufffd")
    if column != "name" and text.casefold() in EMPTY_MARKS:
        return ""
    if column in ("cost", "attack", "life") and (number := whole_number(text)) is not None:
        return str(number)
    return escaping.unescape(text)[:MOST_CELL_LENGTH]


def _faults(number: int, cells: dict[str, Cell]) -> Iterator[Problem]:
    for column, (text, kind) in cells.items():
        if kind == "error":
            message = _("The spreadsheet shows the error %(cell)s here.") % {"cell": text}
        elif kind == "date":
            message = _(
                "The spreadsheet turned this cell into the date or time %(cell)s. Type it again."
            ) % {"cell": text}
        elif "\0" in text:
            message = _("This cell has an invisible control character. Type it again.")
        elif len(text.strip()) > MOST_CELL_LENGTH:
            message = _("This cell is far too long. Only its first %(most)s characters were read.")
            message %= {"most": MOST_CELL_LENGTH}
        else:
            continue
        yield Problem(number, column, message, None if kind == "text" else text)


def _spilt(number: int, column: str, cells: list[str]) -> Problem:
    message = _(
        "This row has more cells than there are headings, so “%(cells)s” was not read. "
        "Put quotation marks around a cell that holds a comma or a semicolon."
    )
    return Problem(number, column, message % {"cells": listing(cells)}, listing(cells))


def _notes(header: Line, unread: list[int], rows: list[Row]) -> Iterator[str]:
    if ignored := [headings.label(header, at) for at in unread]:
        yield _("Columns that were not read: %(columns)s.") % {"columns": listing(ignored, 30)}
    heroes = (row["hero"] for row in rows)
    if word := next((hero for hero in heroes if hero.casefold() in FOR_EVERY_HERO), None):
        yield _("Every hero may use the cards that are marked “%(word)s”.") % {"word": word}
