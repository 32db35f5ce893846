"""The cells of a spreadsheet's rows, as people type them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from games.warbands.language.errors import Problem
from games.warbands.language.vocabulary import MOST_NAME, tidy


@dataclass
class Row:
    number: int
    cells: Mapping[str, str]
    problems: list[Problem]  # of the whole sheet

    def __getitem__(self, column: str) -> str:
        return tidy(self.cells.get(column) or "")

    def refuse(self, column: str, message: str) -> None:
        self.problems.append(Problem(self.number, column, message))

    def name(self, column: str) -> str:
        name = self[column]
        if not name:
            self.refuse(column, "A name is needed here.")
        elif len(name) > MOST_NAME:
            self.refuse(column, f"A name has up to {MOST_NAME} characters. This has {len(name)}.")
        elif re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]", name):
            self.refuse(column, "The name has an invisible control character. Type it again.")
        return name[:MOST_NAME]

    def whole(self, column: str, least: int, most: int) -> int:
        # A spreadsheet may show 2 as 2.00, or as 2,00.
        digits = re.fullmatch(r"([0-9]{1,9})(?:[.,]00?)?", self[column])
        if digits and least <= int(digits[1]) <= most:
            return int(digits[1])
        found = f'"{self[column][:MOST_NAME]}"' if self[column] else "blank"
        self.refuse(column, f"The {column} is a whole number from {least} to {most}, not {found}.")
        return least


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

    @staticmethod
    def key(name: str) -> str:
        return name.casefold().replace("’", "'")

    def first(self, name: str) -> str:
        return self._names.setdefault(self.key(name), name)
