"""How a text or a set is refused."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class BadText(ValueError):
    """Its message is for the card's designer."""


class Problem(NamedTuple):
    row: int | None  # None for a problem of the whole set
    column: str
    message: str

    def __str__(self) -> str:
        return f"Row {self.row}, {self.column}: {self.message}" if self.row else self.message


class BadCards(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggestion(written: str, choices: Iterable[str]) -> str:
    """A sentence to append that names the nearest choice, or nothing if none is near."""
    by_key = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(written.casefold(), by_key, n=1, cutoff=0.7)
    return f' Did you mean "{by_key[nearest[0]]}"?' if nearest else ""
