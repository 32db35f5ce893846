"""Says what is wrong with a set's cards, in the reader's language."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from django.utils.translation import gettext

from accounts.refusals import Refusal
from games.warbands.language.errors import Problem
from games.warbands.messages import Message


class CardProblemShape(TypedDict):
    row: Annotated[int | None, "As the spreadsheet shows it. Null for a problem of the whole set."]
    column: str
    message: Annotated[str, "For people."]
    words: Annotated[str | None, "What was not understood, as it was typed."]
    suggestion: Annotated[str | None, "The whole cell, changed so that it would be understood."]


def describe(problems: Iterable[Problem]) -> list[CardProblemShape]:
    return [
        CardProblemShape(
            row=row,
            column=column,
            message=message.translated(gettext) if isinstance(message, Message) else message,
            words=words,
            suggestion=suggestion,
        )
        for row, column, message, words, suggestion in problems
    ]


def refusal(problems: Iterable[Problem]) -> Refusal:
    return Refusal("bad_cards", details={"problems": describe(problems)})
