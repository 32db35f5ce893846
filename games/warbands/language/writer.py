"""Writes a card's text back from its values, so that a card says what it does."""

from collections.abc import Mapping

from games.warbands.abilities import Give, Keyword, Summon, TargetedEffect, Token
from games.warbands.cards import Card
from games.warbands.language.builder import in_order
from games.warbands.language.english import English
from games.warbands.language.spanish import Spanish

_LANGUAGES: dict[str, type[English | Spanish]] = {"en": English, "es": Spanish}


def write(card: Card, language: str, names: Mapping[str, str] | None = None) -> str:
    """`names` translates cards, tokens and tags. A language with no writer gets English."""
    writer = _LANGUAGES.get(language, English)(names or {})
    text = card.text
    sentences = [", ".join(map(writer.keyword, text.keywords))] if text.keywords else []
    sentences += map(writer.aura, text.auras)
    for ability in text.abilities:
        trigger = f"{writer.trigger(ability)} " if card.type in ("creature", "token") else ""
        sentences.append(trigger + writer.effects(ability))
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def keywords_in(card: Card) -> tuple[Keyword, ...]:
    """Every keyword that the text mentions."""
    found: list[Keyword | None] = list(card.text.keywords)
    for aura in card.text.auras:
        found += aura.keywords
    for ability in card.text.abilities:
        found.append(ability.kind.keyword)
        for effect in ability.effects:
            if isinstance(effect, TargetedEffect):
                found.append(effect.target.kind.keyword)
            if isinstance(effect, Give):
                found += effect.keywords
            if isinstance(effect, Summon) and isinstance(effect.creature, Token):
                found += effect.creature.keywords
    return in_order(filter(None, found))
