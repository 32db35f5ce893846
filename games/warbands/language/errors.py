"""How a text or a set is refused."""

from collections.abc import Sequence
from typing import NamedTuple

from games.warbands.messages import Message

Span = tuple[int, int]  # where some words of a text start and end


class BadText(ValueError):
    """Its message is for the card's designer."""

    sentence: Span = (0, 0)  # the one at fault, as the reader found it
    reached = 0  # how far the reader had come

    def __init__(
        self, message: Message, span: Span | None = None, instead: Sequence[str] = ()
    ) -> None:
        """Without `span`, the whole sentence is at fault. `instead` might replace those words."""
        super().__init__(message)
        self.message, self.span, self.instead = message, span, instead


class OutOfPlace(BadText):
    """A sentence that is understood, but makes no sense on this card or after the ones before."""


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
