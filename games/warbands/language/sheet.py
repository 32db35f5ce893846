"""Reads the rows of a spreadsheet into a set, or lists all that is wrong with them."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from games.warbands import deck_rules
from games.warbands.abilities import MOST, Summon, Text
from games.warbands.cards import MOST_COST, Card, CardSet, Deck, Picture, Rules
from games.warbands.language.errors import BadCards, BadText, Problem, suggestion
from games.warbands.language.reader import read_text
from games.warbands.language.rows import Row, Spellings, filled
from games.warbands.language.starter_decks import read_decks
from games.warbands.language.vocabulary import (
    LANGUAGE_WORDS,
    MOST_NAME,
    Vocabulary,
    keys_of,
)
from games.warbands.language.writer import write
from games.warbands.parts import picture_for, read_picture

__all__ = ["COLUMNS", "BadCards", "Checked", "Problem", "check_set", "read_set"]

COLUMNS = ("name", "type", "cost", "attack", "life", "hero", "tags", "text", "art")
MOST_CARDS = 500
MOST_TEXT = 300
MOST_TAGS = 10
MOST_SKILLS = 3

CardType = Literal["creature", "spell", "token", "skill"]
_TYPES: dict[str, CardType] = {
    "creature": "creature",
    "minion": "creature",
    "spell": "spell",
    "token": "token",
    "skill": "skill",
}
_DEFAULT_RULES = Rules()
_SINGLE_WORD = re.compile(r"[^\W\d_ʼ][^\W_]*(?:['’-][^\W\d_]+)*")


class Checked(NamedTuple):
    """What could be understood of each row, by its number. Blank rows are left out."""

    cards: dict[int, Card]  # a bad cell has a stand-in
    pictures: dict[int, Picture]
    problems: list[Problem]


def check_set(
    rows: Iterable[tuple[int, Mapping[str, str]]], rules: Rules = _DEFAULT_RULES
) -> Checked:
    """Each row is its number and its cells by column."""
    problems: list[Problem] = []
    sheet = list(islice(filled(rows, COLUMNS, problems), MOST_CARDS + 1))
    if len(sheet) > MOST_CARDS:
        sheet.pop().refuse("name", f"A set has up to {MOST_CARDS} cards.")

    heroes, tags = Spellings(), Spellings()
    blanks = [_card(row, heroes, tags) for row in sheet]
    _check_names(sheet, blanks)
    creatures = (card.name for card in blanks if card.type in ("creature", "token") and card.name)
    vocabulary = Vocabulary(creatures, tags)
    cards, pictures = {}, {}
    for row, blank in zip(sheet, blanks, strict=True):
        cards[row.number] = card = replace(blank, text=_text(row, blank, vocabulary))
        pictures[row.number] = _picture(row, card)
    problems.sort(key=lambda problem: (problem.row, COLUMNS.index(problem.column)))
    problems += _set_problems(CardSet(rules, tuple(cards.values())))
    return Checked(cards, pictures, problems)


def read_set(
    rows: Iterable[tuple[int, Mapping[str, str]]],
    rules: Rules = _DEFAULT_RULES,
    decks: Iterable[tuple[int, Mapping[str, str]]] = (),
    translations: Mapping[str, Mapping[str, str]] | None = None,
) -> CardSet:
    """Raises BadCards."""
    cards, pictures, problems = check_set(rows, rules)
    by_name = {card.name: pictures[number] for number, card in cards.items()}
    card_set = CardSet(rules, tuple(cards.values()), by_name)
    starter_decks = read_decks(decks, card_set, problems)
    if problems:
        raise BadCards(problems)
    return replace(
        card_set,
        starter_decks=_for_every_hero(starter_decks, card_set),
        translations={language: dict(names) for language, names in (translations or {}).items()},
    )


def _card(row: Row, heroes: Spellings, tags: Spellings) -> Card:
    """The card without its text. A bad cell gets a stand-in, so that the rest can be checked."""
    card_type = _type(row)
    attack = life = 0
    if card_type in ("creature", "token"):
        attack, life = row.whole("attack", 0, MOST), row.whole("life", 1, MOST)
    elif card_type:
        for column in ("attack", "life"):
            if row[column] not in ("", "0"):
                row.refuse(column, f"A {card_type} has no {column}. A creature has both numbers.")
    is_free = card_type in ("token", None) and not row["cost"]
    return Card(
        name=row.name("name"),
        type=card_type or "creature",
        cost=0 if is_free else row.whole("cost", 0, MOST_COST),
        attack=attack,
        life=life,
        hero=heroes.first(row.name("hero")) if row["hero"] else "",
        tags=tuple(dict.fromkeys(map(tags.first, _tags(row)))),
    )


def _type(row: Row) -> CardType | None:
    written = row["type"]
    if not written:
        return "creature" if row["life"] else "spell"
    if written.casefold() not in _TYPES:
        advice = suggestion(written[:MOST_NAME], _TYPES)
        row.refuse("type", f"The type is creature, spell, token or skill.{advice}")
    return _TYPES.get(written.casefold())


def _tags(row: Row) -> list[str]:
    written = [tag.strip() for tag in row["tags"].split(",") if tag.strip()]
    if len(written) > MOST_TAGS:
        row.refuse("tags", f"A card has up to {MOST_TAGS} tags.")
    tags = []
    for tag in written[:MOST_TAGS]:
        keys = keys_of(tag[:MOST_NAME])
        if len(tag) > MOST_NAME:
            row.refuse("tags", f"A tag has up to {MOST_NAME} characters.")
        elif not _SINGLE_WORD.fullmatch(tag):
            row.refuse("tags", f'"{tag}" is not a single word. Put commas between tags.')
        elif keys[0] in LANGUAGE_WORDS:
            row.refuse("tags", f'"{tag}" cannot be a tag: card texts use the word "{keys[0]}".')
        else:
            tags.append(tag)
    return tags


def _check_names(sheet: list[Row], cards: list[Card]) -> None:
    first_rows: dict[str, Row] = {}
    for row, card in zip(sheet, cards, strict=True):
        first = first_rows.setdefault(Spellings.key(card.name), row)
        if card.name and first is not row:
            row.refuse("name", f'Row {first.number} has the name "{card.name}" already.')


def _text(row: Row, card: Card, vocabulary: Vocabulary) -> Text:
    written = (row.cells.get("text") or "").strip().replace("\r\n", "\n")
    if len(written) > MOST_TEXT:
        row.refuse("text", f"A text has up to {MOST_TEXT} characters. This has {len(written)}.")
        return Text()
    try:
        text = read_text(written, card.type, vocabulary)
        _check_summons(replace(card, text=text), vocabulary)
    except BadText as error:
        row.refuse("text", str(error))
        return Text()
    return text


def _check_summons(card: Card, vocabulary: Vocabulary) -> None:
    """Two of "Wolf" are shown as "two Wolves", which misleads if another card has that name."""
    effects = (effect for ability in card.text.abilities for effect in ability.effects)
    if any(isinstance(effect, Summon) for effect in effects):
        shown = write(card, "en")
        if read_text(shown, card.type, vocabulary) != card.text:
            raise BadText(f'Players would read "{shown}", which names another card. Rename one.')


def _picture(row: Row, card: Card) -> Picture:
    if row["art"]:
        try:
            return read_picture(row["art"][:MOST_TEXT])
        except ValueError as error:
            row.refuse("art", str(error))
    return picture_for(card)


def _set_problems(card_set: CardSet) -> Iterable[Problem]:
    rules = card_set.rules
    for name in Rules.__struct_fields__:
        try:
            msgspec.convert({name: getattr(rules, name)}, Rules)
        except msgspec.ValidationError as error:
            yield Problem(None, name, f"The rule {name} is out of range: {error}.")
    for hero in card_set.heroes:
        most = len(card_set.usable_by(hero)) * rules.copies
        if most < rules.deck_size:
            message = f"{hero} cannot fill a deck of {rules.deck_size} cards, only of {most}."
            yield Problem(None, "hero", f"{message} Add creatures or spells.")
        if len(skills := card_set.skills_of(hero)) > MOST_SKILLS:
            message = f"{hero} has {len(skills)} skills, counting those for all."
            yield Problem(None, "hero", f"{message} A hero has up to {MOST_SKILLS}.")


def _for_every_hero(decks: dict[str, Deck], card_set: CardSet) -> dict[str, Deck]:
    decks = dict(decks)
    for hero in card_set.heroes:
        if all(deck.hero != hero for deck in decks.values()):
            name = hero
            while name in decks:
                name += " +"
            decks[name] = deck_rules.fill(card_set, Deck(hero, {}))
    return decks
