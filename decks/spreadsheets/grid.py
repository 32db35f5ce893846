"""A sheet's cells, whatever kind of file they came from."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

MOST_CELLS = 50_000  # that are filled, in one sheet
# Not with three decimals, because 3.000 may be three thousand.
_NUMBER = re.compile(r"\d{1,9}(?:[.,](?!\d{3}$)\d{1,15})?(?:[eE]\+?0?\d)?")


class BadFile(ValueError):
    """No cards can be read from it. The message, which is translated, says why."""


class Cell(NamedTuple):
    text: str
    kind: Literal["text", "date", "error"] = "text"


class Line(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: dict[int, Cell]  # the filled ones, by their column, counting from 0
    width: int  # with the empty ones


class Sheet(NamedTuple):
    lines: list[Line]  # without the empty ones
    name: str = ""
    hidden: bool = False


def collect(lines: Iterable[Line]) -> list[Line]:
    kept, cells = [], 0
    for line in lines:
        cells += len(line.cells)
        if cells > MOST_CELLS:
            limit = _("A sheet has up to %(most)s filled cells. Keep only the cards in it.")
            raise BadFile(limit % {"most": MOST_CELLS})
        if line.cells:
            kept.append(line)
    return kept


def whole_number(text: str) -> int | None:
    """Of up to four digits, as a spreadsheet may show it: 3, 3.0, 3,00 or 3.00E+00."""
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() and number < 10_000 else None


def listing(names: Sequence[object], most: int = 10) -> str:
    """For a message, which must stay short whatever the file holds."""
    shown = ", ".join(str(name)[:60] for name in names[:most])
    return shown if len(names) <= most else f"{shown}, …"
