"""How a text or a set is refused."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from games.warbands.messages import Message

_NEIGHBOURS = 12


class BadText(ValueError):
    """Its message is for the card's designer."""


class Problem(NamedTuple):
    row: int | None  # None for a problem of the whole set
    column: str
    message: Message | str  # a plain text is shown as it is
    words: str | None = None  # what was not understood, as it was typed
    suggestion: str | None = None  # the whole cell, mended

    def __str__(self) -> str:
        return f"Row {self.row}, {self.column}: {self.message}" if self.row else str(self.message)


class BadCards(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggestion(written: str, choices: Iterable[str]) -> str:
    """A sentence to append that names the nearest choice, or nothing if none is near."""
    by_key = {choice.casefold(): choice for choice in choices}
    # Comparing with every name of a large set takes too long, so try its alphabetical neighbours.
    keys, key = sorted(by_key), written.casefold()
    first = max(0, min(bisect(keys, key) - _NEIGHBOURS, len(keys) - 2 * _NEIGHBOURS))
    nearest = get_close_matches(key, keys[first : first + 2 * _NEIGHBOURS], n=1, cutoff=0.7)
    return f' Did you mean "{by_key[nearest[0]]}"?' if nearest else ""
