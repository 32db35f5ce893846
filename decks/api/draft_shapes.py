"""What the routes for drafts answer."""

from collections import defaultdict
from datetime import datetime
from typing import Annotated, TypedDict, cast

from django.utils.translation import get_language

from decks import card_problems, drafts, sets
from decks.api import shapes
from decks.card_problems import CardProblemShape
from decks.models import Draft
from games.warbands.language.sheet import COLUMNS


class DraftRowShape(TypedDict):
    row: Annotated[int, "Its number in the spreadsheet, which is its key."]
    name: str
    type: str
    cost: str
    attack: str
    life: str
    hero: str
    tags: str
    text: str
    art: Annotated[str, "Empty for a picture that is chosen automatically."]
    card: Annotated[shapes.CardShape | None, "As far as it was understood. Null for a blank row."]


class DraftShape(TypedDict):
    id: Annotated[str, "The set's."]
    name: str
    revision: int
    rules: shapes.SetRulesShape
    rows: list[DraftRowShape]
    problems: Annotated[list[CardProblemShape], "Empty if it can be published."]
    version: Annotated[int | None, "The set's latest. Null until it is published."]
    unpublished: Annotated[bool, "Whether its cards or rules differ from that version's."]
    state: Annotated[str, "`active` or `taken_down`."]
    listed: Annotated[bool, "Whether it is in the gallery."]
    updated_at: datetime


class PublishedShape(TypedDict):
    id: str
    version: int
    revision: Annotated[int, "Of the draft that was published."]


def describe(draft: Draft) -> DraftShape:
    return _describe(draft, {row["row"] for row in draft.rows})


def describe_change(before: Draft, after: Draft) -> DraftShape:
    """With only the rows whose cells, card or problems differ, to keep each save's answer small."""
    earlier = _readings(before)
    differing = {number for number, now in _readings(after).items() if earlier.get(number) != now}
    return _describe(after, differing)


def _readings(draft: Draft) -> dict[int, object]:
    checked = drafts.check(draft)
    problems = defaultdict(list)
    for problem in card_problems.describe(checked.problems):
        problems[problem["row"]].append(problem)
    rows = {row["row"]: row for row in draft.rows}
    return {n: (rows[n], checked.cards.get(n), checked.pictures.get(n), problems[n]) for n in rows}


def _describe(draft: Draft, numbers: set[int]) -> DraftShape:
    checked, version = drafts.check(draft), sets.find(draft.set_id)
    language = get_language() or "en"

    def with_card(row: drafts.Row) -> DraftRowShape:
        number, cells = row["row"], {column: row.get(column, "") for column in COLUMNS}
        card = checked.cards.get(number)
        drawn = shapes.card(card, checked.pictures[number], language, {}) if card else None
        return cast(DraftRowShape, {"row": number, **cells, "card": drawn})

    return {
        "id": draft.set_id,
        "name": draft.set.name,
        "revision": draft.revision,
        "rules": draft.rules,
        "rows": [with_card(row) for row in draft.rows if row["row"] in numbers],
        "problems": card_problems.describe(
            problem for problem in checked.problems if problem.row is None or problem.row in numbers
        ),
        "version": version.number if version else None,
        "unpublished": not drafts.is_published(draft, version),
        "state": draft.set.state,
        "listed": draft.set.listed,
        "updated_at": draft.updated_at,
    }
