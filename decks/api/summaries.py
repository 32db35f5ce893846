"""Sets in brief: as the gallery shows them, and as their authors' own lists do."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated, TypedDict

import msgspec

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
    pictures: Annotated[list[CardArtShape], "Of its dearest cards."]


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


class OwnSetShape(TypedDict):
    id: str
    name: str
    state: Annotated[str, "`active` or `taken_down`."]
    listed: Annotated[bool, "Whether it is in the gallery."]
    plays: int
    version: Annotated[int | None, "The latest. Null until it is published."]
    unpublished: Annotated[bool, "Whether the draft's cards or rules differ from that version's."]
    cards: Annotated[int, "How many the draft has."]
    problems: Annotated[int, "How many the draft has."]
    pictures: list[CardArtShape]
    updated_at: datetime


class OwnSetsShape(TypedDict):
    results: list[OwnSetShape]


def gallery_entry(stored: StoredSet) -> GalleryEntryShape:
    assert stored.owner
    number, digest = stored.versions.values_list("number", "digest").latest("number")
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
    stored, checked, version = draft.set, drafts.check(draft), sets.find(draft.set_id)
    dearest = sorted(checked.cards, key=lambda row: -checked.cards[row].cost)[:MOST_PICTURES]
    return {
        "id": stored.pk,
        "name": stored.name,
        "state": stored.state,
        "listed": stored.listed,
        "plays": stored.plays,
        "version": version.number if version else None,
        "unpublished": not drafts.is_published(draft, version),
        "cards": len(checked.cards),
        "problems": len(checked.problems),
        "pictures": [msgspec.to_builtins(checked.pictures[row]) for row in dearest],
        "updated_at": draft.updated_at,
    }


@lru_cache(SUMMARIES_IN_MEMORY)
def _published_contents(set_id: str, number: int, digest: str) -> ContentsShape:
    """Not through `sets.find`: a page of the gallery would push live sets out of its cache."""
    row = SetVersion.objects.get(set=set_id, number=number)
    content = msgspec.json.decode(row.content, type=CardSet)
    dearest = sorted(content.cards, key=lambda card: -card.cost)[:MOST_PICTURES]
    has_heroes = any(card.hero for card in content.cards)
    return {
        "cards": len(content.cards),
        "heroes": list(content.heroes[:MOST_HEROES]) if has_heroes else [],
        "pictures": [msgspec.to_builtins(content.pictures[card.name]) for card in dearest],
    }
