"""Says what is wrong with a deck, in the reader's language."""

from typing import Annotated, TypedDict

from django.utils.translation import gettext

from accounts.refusals import Refusal
from decks.sets import Version
from games.warbands import deck_rules
from games.warbands.cards import Deck


class DeckProblemShape(TypedDict):
    code: Annotated[str, "For programs."]
    card: Annotated[str | None, "The card at fault, if one is."]
    message: Annotated[str, "For people."]


def describe(version: Version, deck: Deck) -> list[DeckProblemShape]:
    titles, found = version.titles, []
    for problem in deck_rules.problems(version.content, deck):
        params = {name: titles.get(str(value), value) for name, value in problem.params.items()}
        message = gettext(problem.message) % params
        found.append(DeckProblemShape(code=problem.code, card=problem.card, message=message))
    return found


def refuse_if_any(version: Version, deck: Deck) -> None:
    if found := describe(version, deck):
        reasons = [gettext("That deck cannot be played."), *(each["message"] for each in found)]
        raise Refusal("bad_deck", " ".join(reasons), details={"problems": found})
