"""Printed cards, the decks that hold them, and the sets that they come in."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from games.warbands.abilities import Amount, Text, Value

MOST_COST = 10
ONLY_HERO = "Hero"  # of a set that names none

CardType = Literal["creature", "spell", "token", "skill"]


class Rules(msgspec.Struct, frozen=True):
    life: Annotated[int, Meta(ge=5, le=99)] = 30
    deck_size: Annotated[int, Meta(ge=10, le=60)] = 30
    copies: Annotated[int, Meta(ge=1, le=60)] = 2


class Card(Value, frozen=True):
    name: str
    type: CardType
    cost: Annotated[int, Meta(ge=0, le=MOST_COST)]
    attack: Amount = 0
    life: Amount = 0
    hero: str = ""  # empty for all
    tags: tuple[str, ...] = ()
    text: Text = Text()


class Picture(msgspec.Struct, frozen=True):
    """The names of the parts that a card's picture is put together from."""

    body: str
    element: str
    emblem: str
    colours: str


class Deck(msgspec.Struct, frozen=True):
    hero: str
    cards: dict[str, int]  # name -> copies


class CardSet(msgspec.Struct, frozen=True, dict=True):
    rules: Rules
    cards: tuple[Card, ...]
    pictures: dict[str, Picture] = {}  # by card
    starter_decks: dict[str, Deck] = {}  # by name
    # Language -> the name of a card, a tag, a hero or a starter deck -> that name in the language.
    translations: dict[str, dict[str, str]] = {}

    @cached_property
    def by_name(self) -> dict[str, Card]:
        return {card.name: card for card in self.cards}

    @cached_property
    def heroes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card.hero for card in self.cards if card.hero)) or (ONLY_HERO,)

    def usable_by(self, hero: str) -> list[Card]:
        """The creatures and spells that a deck of this hero may hold."""
        playable = (card for card in self.cards if card.type in ("creature", "spell"))
        return [card for card in playable if card.hero in ("", hero)]

    def skills_of(self, hero: str) -> list[Card]:
        return [card for card in self.cards if card.type == "skill" and card.hero in ("", hero)]
