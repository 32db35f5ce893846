"""The cells of a spreadsheet's rows, as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from games.interface import gettext_noop
from games.warbands.language.errors import Problem
from games.warbands.language.spelling import did_you_mean
from games.warbands.language.vocabulary import MOST_NAME, MOST_TEXT, NUMBER_PHRASES, keys_of, tidy
from games.warbands.messages import Message

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_FORMULA_ERROR = re.compile(r"#[A-Z¡¿/0]+[!?]|#N/[AD]|Err:5\d\d")
EMPTY_MARKS = ("-", "--", "–", "—", "n/a")  # how people mark a cell as empty


@dataclass
class Row:
    number: int
    cells: Mapping[str, str]
    problems: list[Problem]  # of the whole sheet

    def __getitem__(self, column: str) -> str:
        return tidy(self.lines(column))

    def lines(self, column: str) -> str:
        """A cell with its line breaks, and with accents stored in one way."""
        cell = unicodedata.normalize("NFC", self.cells.get(column) or "").strip()
        return "" if cell.casefold() in EMPTY_MARKS else cell.replace("\r\n", "\n")

    def refuse(
        self, column: str, message: Message, words: str | None = None, suggestion: str | None = None
    ) -> None:
        self.problems.append(Problem(self.number, column, message, words, suggestion))

    def refuse_cell(self, column: str, message: Message, suggestion: str | None = None) -> None:
        """For a cell that is wrong as a whole."""
        if suggestion:
            message += did_you_mean(suggestion)
        self.refuse(column, message, self[column][:MOST_TEXT] or None, suggestion)

    def name(self, column: str) -> str:
        name = self[column]
        if not name:
            self.refuse(column, Message(gettext_noop("A name is needed here.")))
        elif len(name) > MOST_NAME:
            long = gettext_noop("A name has up to %(most)s characters. This has %(count)s.")
            self.refuse_cell(column, Message(long, most=MOST_NAME, count=len(name)))
        elif _CONTROL.search(name):
            control = gettext_noop("The name has an invisible control character. Type it again.")
            self.refuse_cell(column, Message(control))
        elif _FORMULA_ERROR.fullmatch(name):
            error = gettext_noop('"%(words)s" is a spreadsheet\'s error, not a name.')
            self.refuse_cell(column, Message(error, words=name))
        return name[:MOST_NAME]

    def whole(self, column: str, least: int, most: int) -> int:
        # A spreadsheet may show 2 as 2.00, or as 2,00.
        digits = re.fullmatch(r"([0-9]{1,9})(?:[.,]00?)?", self[column])
        if digits and least <= int(digits[1]) <= most:
            return int(digits[1])
        written = self[column][:MOST_NAME]
        wanted = (
            gettext_noop('"%(words)s" is not a whole number from %(least)s to %(most)s.')
            if written
            else gettext_noop("A whole number from %(least)s to %(most)s is needed here.")
        )
        number = _only_number(written)
        nearest = None if number is None else str(min(max(number, least), most))
        self.refuse_cell(column, Message(wanted, words=written, least=least, most=most), nearest)
        return least


def _only_number(cell: str) -> int | None:
    """The number in "3 mana", "2.5" or "three"."""
    numbers = re.findall(r"-?[0-9]+(?:[.,][0-9]+)?", cell)
    if len(numbers) == 1:
        return round(float(numbers[0].replace(",", ".")))
    in_words = NUMBER_PHRASES.at(keys_of(cell), 0)
    return in_words[0] if in_words else None


def filled(
    rows: Iterable[tuple[int, Mapping[str, str]]], columns: Iterable[str], problems: list[Problem]
) -> Iterator[Row]:
    """The rows that are not blank."""
    for number, cells in rows:
        row = Row(number, cells, problems)
        if any(row[column] for column in columns):
            yield row


class Spellings:
    """Names in which letter case does not matter. The first spelling of each is kept."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._names = {self.key(name): name for name in names}

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: str) -> bool:
        return self.key(name) in self._names

    @staticmethod
    def key(name: str) -> str:
        return name.casefold().replace("’", "'")

    def first(self, name: str) -> str:
        return self._names.setdefault(self.key(name), name)
