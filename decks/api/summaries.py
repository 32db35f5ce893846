"""Sets in brief: as the gallery shows them, and as their authors' own lists do."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated, TypedDict, cast

import msgspec
from django.core.cache import cache

from accounts.models import UserBody
from decks import drafts, sets
from decks.api.shapes import CardArtShape
from decks.models import Draft, SetVersion, StoredSet
from games.warbands.cards import CardSet

MOST_PICTURES = 3
MOST_HEROES = 8
SUMMARIES_IN_MEMORY = 1000


class ContentsShape(TypedDict):
    cards: Annotated[int, "How many it has."]
    heroes: Annotated[list[str], f"Its first {MOST_HEROES}. Empty if its cards name none."]
    pictures: Annotated[list[CardArtShape], "Of the cards that cost most."]


class GalleryEntryShape(ContentsShape):
    id: str
    name: str
    author: UserBody
    version: int
    plays: Annotated[int, "Finished matches in which somebody other than its author played."]
    listed_at: Annotated[datetime | None, "When it first came into the gallery."]


class GalleryShape(TypedDict):
    count: int
    next: str | None
    previous: str | None
    results: list[GalleryEntryShape]


class ProgressShape(TypedDict):
    unpublished: Annotated[bool, "Whether the draft differs from the latest version."]
    cards: Annotated[int, "How many the draft has."]
    problems: Annotated[int, "How many the draft has."]
    pictures: list[CardArtShape]


class OwnSetShape(ProgressShape):
    id: str
    name: str
    state: Annotated[str, "`active` or `taken_down`."]
    listed: Annotated[bool, "Whether it is in the gallery."]
    plays: int
    version: Annotated[int | None, "The latest. Null until it is published."]
    updated_at: datetime


class OwnSetsShape(TypedDict):
    results: list[OwnSetShape]


def gallery_entry(stored: StoredSet) -> GalleryEntryShape:
    assert stored.owner
    number, digest = sets.latest_stamp(stored.pk)
    return {
        "id": stored.pk,
        "name": stored.name,
        "author": stored.owner.describe(),
        "version": number,
        **_published_contents(stored.pk, number, digest),
        "plays": stored.plays,
        "listed_at": stored.listed_at,
    }


def own_set(draft: Draft) -> OwnSetShape:
    stored = draft.set
    number, digest = sets.latest_stamp(stored.pk)
    # Checking twenty large drafts takes seconds, and most have not changed since the last list.
    key = f"draft:{stored.pk}:{draft.revision}:{draft.updated_at.timestamp()}:{digest}"
    if (progress := cache.get(key)) is None:
        cache.set(key, progress := _progress(draft), timeout=None)
    return {
        "id": stored.pk,
        "name": stored.name,
        "state": stored.state,
        "listed": stored.listed,
        "plays": stored.plays,
        "version": number or None,
        **cast(ProgressShape, progress),
        "updated_at": draft.updated_at,
    }


def _progress(draft: Draft) -> ProgressShape:
    checked = drafts.check(draft)
    costliest = sorted(checked.cards, key=lambda row: -checked.cards[row].cost)[:MOST_PICTURES]
    return {
        "unpublished": not drafts.is_published(draft, sets.find(draft.set_id)),
        "cards": len(checked.cards),
        "problems": len(checked.problems),
        "pictures": [msgspec.to_builtins(checked.pictures[row]) for row in costliest],
    }


@lru_cache(SUMMARIES_IN_MEMORY)
def _published_contents(set_id: str, number: int, digest: str) -> ContentsShape:
    """Not through `sets.find`: a page of the gallery would push live sets out of its cache."""
    row = SetVersion.objects.get(set=set_id, number=number)
    content = msgspec.json.decode(row.content, type=CardSet)
    costliest = sorted(content.cards, key=lambda card: -card.cost)[:MOST_PICTURES]
    has_heroes = any(card.hero for card in content.cards)
    return {
        "cards": len(content.cards),
        "heroes": list(content.heroes[:MOST_HEROES]) if has_heroes else [],
        "pictures": [msgspec.to_builtins(content.pictures[card.name]) for card in costliest],
    }
