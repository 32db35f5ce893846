"""What the routes answer."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import Annotated, TypedDict

import msgspec
from django.utils import translation

from accounts.refusals import Refusal
from decks import neutral_names, problems, sets
from decks.models import StoredDeck, StoredSet
from decks.problems import DeckProblemShape
from decks.sets import Version
from games.warbands import parts
from games.warbands.cards import Card, Picture
from games.warbands.language import writer


class SetRulesShape(TypedDict):
    life: int
    deck_size: int
    copies: Annotated[int, "The most of one card in a deck."]


class CardArtShape(TypedDict):
    body: str
    element: str
    emblem: str
    colours: str


class CardShape(TypedDict):
    name: str
    type: Annotated[str, "`creature`, `spell`, `token` or `skill`."]
    cost: int
    attack: int | None
    life: int | None
    hero: Annotated[str | None, "Null if every hero may use it."]
    tags: list[str]
    text: str
    keywords: Annotated[list[str], "Those that it has."]
    mentions: Annotated[list[str], "Every keyword in its text."]
    art: CardArtShape


class StarterDeckShape(TypedDict):
    id: str
    name: str
    hero: str
    cards: dict[str, int]


class CardSetShape(TypedDict):
    id: str
    name: str
    version: int
    rules: SetRulesShape
    heroes: list[str]
    cards: list[CardShape]
    decks: list[StarterDeckShape]
    token_art: Annotated[dict[str, CardArtShape], "Of the tokens that texts define on the spot."]
    titles: Annotated[dict[str, str], "From a name to its translation, where it has one."]


class CardSetsShape(TypedDict):
    count: int
    next: str | None
    previous: str | None
    results: list[CardSetShape]


class FilledDeckShape(TypedDict):
    cards: dict[str, int]


class SharedDeckShape(TypedDict):
    code: Annotated[str, "Whoever has it can read the deck."]
    set: str
    set_version: Annotated[int, "The latest."]
    name: str
    hero: str
    cards: dict[str, int]
    problems: Annotated[list[DeckProblemShape], "By the set's latest version. Empty if playable."]


class DeckShape(SharedDeckShape):
    id: str
    revision: int
    updated_at: datetime


class DecksShape(TypedDict):
    results: list[DeckShape]


@lru_cache(sets.VERSIONS_IN_MEMORY)
def whole_set(version: Version, language: str) -> CardSetShape:
    content, titles = version.content, version.content.translations.get(language, {})
    with translation.override(language):
        own_name = _shown_name(version)
        own_title = own_name if version.by_player else translation.gettext(own_name)
        if version.state == StoredSet.State.TAKEN_DOWN:
            titles = neutral_names.titles(content)
    starters = (
        (key, name, content.starter_decks[name]) for key, name in version.starter_names.items()
    )
    return {
        "id": version.set_id,
        "name": own_name,
        "version": version.number,
        "rules": msgspec.to_builtins(content.rules),
        "heroes": list(content.heroes),
        "cards": [card(c, content.pictures[c.name], language, titles) for c in content.cards],
        "decks": [
            {"id": key, "name": name, "hero": deck.hero, "cards": deck.cards}
            for key, name, deck in starters
        ],
        "token_art": msgspec.to_builtins(parts.token_pictures(content)),
        "titles": titles if own_title == own_name else {own_name: own_title} | titles,
    }


def _shown_name(version: Version) -> str:
    if version.state == StoredSet.State.DELETED:
        return translation.gettext("A deleted set")
    if version.state == StoredSet.State.TAKEN_DOWN:
        return translation.gettext("A set that was taken down")
    return version.name


def card(card: Card, picture: Picture, language: str, titles: Mapping[str, str]) -> CardShape:
    has_numbers = card.type in ("creature", "token")
    return {
        "name": card.name,
        "type": card.type,
        "cost": card.cost,
        "attack": card.attack if has_numbers else None,
        "life": card.life if has_numbers else None,
        "hero": card.hero or None,
        "tags": list(card.tags),
        "text": writer.write(card, language, titles),
        "keywords": list(card.text.keywords),
        "mentions": list(writer.keywords_in(card)),
        "art": msgspec.to_builtins(picture),
    }


def shared_deck(stored: StoredDeck, version: Version, closed: Refusal | None) -> SharedDeckShape:
    """`closed` says why the set cannot be played, which is then the deck's only problem."""
    deck = version.deck(stored.hero, stored.cards)
    if closed:
        found = [DeckProblemShape(code=closed.code, card=None, message=closed.message)]
    else:
        found = problems.describe(version, deck)
    return {
        "code": stored.code,
        "set": stored.set_id,
        "set_version": version.number,
        "name": stored.name,
        "hero": deck.hero,
        "cards": deck.cards,
        "problems": found,
    }


def own_decks(decks: Iterable[StoredDeck]) -> list[DeckShape]:
    """The latest changed first."""
    in_order = sorted(decks, key=lambda deck: deck.updated_at, reverse=True)
    versions = {set_id: sets.latest(set_id) for set_id in {deck.set_id for deck in in_order}}
    closed = {set_id: sets.why_unplayable(version) for set_id, version in versions.items()}
    return [
        {
            "id": deck.pk,
            **shared_deck(deck, versions[deck.set_id], closed[deck.set_id]),
            "revision": deck.revision,
            "updated_at": deck.updated_at,
        }
        for deck in in_order
    ]
