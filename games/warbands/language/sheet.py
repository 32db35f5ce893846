"""Reads the rows of a spreadsheet into a set, or lists all that is wrong with them."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple, get_args, get_type_hints

from msgspec.structs import replace

from games.interface import gettext_noop
from games.warbands.abilities import MOST
from games.warbands.cards import MOST_COST, Card, CardSet, CardType, Picture, Rules
from games.warbands.language import heroes
from games.warbands.language.art import read_art
from games.warbands.language.errors import BadCards, Problem
from games.warbands.language.rows import Row, Spellings, filled
from games.warbands.language.spelling import Speller
from games.warbands.language.starter_decks import for_every_hero, read_decks
from games.warbands.language.tags import read_tags
from games.warbands.language.texts import Texts
from games.warbands.language.vocabulary import MOST_NAME
from games.warbands.messages import Message

__all__ = ["COLUMNS", "BadCards", "Checked", "Problem", "check_set", "read_set"]

COLUMNS = ("name", "type", "cost", "attack", "life", "hero", "tags", "text", "art")
MOST_CARDS = 500

_TYPES: dict[str, CardType] = {
    **{name: name for name in get_args(CardType)},
    "minion": "creature",
    "criatura": "creature",
    "hechizo": "spell",
    "ficha": "token",
    "habilidad": "skill",
}
# Offered to the designer, never taken without them.
_NEAR_TYPES: dict[str, CardType] = {
    **_TYPES,
    **dict.fromkeys(("unit", "monster", "ally", "follower", "character"), "creature"),
    **dict.fromkeys(("sorcery", "instant", "action", "event", "magic"), "spell"),
    **dict.fromkeys(("hero power", "power", "ability"), "skill"),
}
_TYPE_SPELLER = Speller(_NEAR_TYPES)
_RULES = {
    "life": gettext_noop("A hero's life is from %(least)s to %(most)s, not %(number)s."),
    "deck_size": gettext_noop("A deck has from %(least)s to %(most)s cards, not %(number)s."),
    "copies": gettext_noop(
        "A deck may hold from %(least)s to %(most)s copies of a card, not %(number)s."
    ),
}
_DEFAULT_RULES = Rules()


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
        too_many = gettext_noop("A set has up to %(most)s cards.")
        sheet.pop().refuse("name", Message(too_many, most=MOST_CARDS))

    hero_names, tags = Spellings(), Spellings()
    blanks = [_card(row, hero_names, tags) for row in sheet]
    _check_names(sheet, blanks)
    creatures = (card.name for card in blanks if card.type in ("creature", "token") and card.name)
    texts = Texts(tuple(creatures), tuple(tags))
    cards, pictures = {}, {}
    for row, blank in zip(sheet, blanks, strict=True):
        cards[row.number] = card = replace(blank, text=texts.read(row, blank.type))
        pictures[row.number] = read_art(row, card)
    for slip in list(heroes.slips(cards)):
        problems.append(slip)
        if slip.row and slip.suggestion:  # a stand-in, or the slip would cause further problems
            cards[slip.row] = replace(cards[slip.row], hero=slip.suggestion)
    problems.sort(key=lambda problem: (problem.row, COLUMNS.index(problem.column)))
    problems += _rule_problems(rules)
    problems += heroes.problems(CardSet(rules, tuple(cards.values())))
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
        starter_decks=for_every_hero(starter_decks, card_set),
        translations={language: dict(names) for language, names in (translations or {}).items()},
    )


def _card(row: Row, hero_names: Spellings, tags: Spellings) -> Card:
    """The card without its text. A bad cell gets a stand-in, so that the rest can be checked."""
    card_type = _type(row)
    attack = life = 0
    if card_type in ("creature", "token"):
        attack, life = row.whole("attack", 0, MOST), row.whole("life", 1, MOST)
    elif card_type:
        for column in ("attack", "life"):
            if row[column] not in ("", "0"):
                extra = gettext_noop(
                    "A spell or a skill has no attack or life. Empty this cell, or make the card "
                    "a creature."
                )
                row.refuse_cell(column, Message(extra))
    is_free = card_type in ("token", None) and not row["cost"]
    is_for_all = row["hero"].casefold() in ("", *heroes.FOR_EVERY_HERO)
    return Card(
        name=row.name("name"),
        type=card_type or "creature",
        cost=0 if is_free else row.whole("cost", 0, MOST_COST),
        attack=attack,
        life=life,
        hero="" if is_for_all else hero_names.first(row.name("hero")),
        tags=read_tags(row, tags),
    )


def _type(row: Row) -> CardType | None:
    written = row["type"]
    if not written:
        return "creature" if row["life"] else "spell"
    if written.casefold() in _TYPES:
        return _TYPES[written.casefold()]
    near = [*_TYPE_SPELLER.nearest(written), *written.casefold().split()]
    nearest = next((_NEAR_TYPES[word] for word in near if word in _NEAR_TYPES), None)
    unknown = gettext_noop('"%(words)s" is not a type. The types are %(types)s.')
    types = ", ".join(get_args(CardType))
    row.refuse_cell("type", Message(unknown, words=written[:MOST_NAME], types=types), nearest)
    return nearest


def _check_names(sheet: list[Row], cards: list[Card]) -> None:
    first_rows: dict[str, Row] = {}
    for row, card in zip(sheet, cards, strict=True):
        first = first_rows.setdefault(Spellings.key(card.name), row)
        if card.name and first is not row:
            taken = gettext_noop('Row %(row)s has the name "%(name)s" already.')
            row.refuse_cell("name", Message(taken, row=first.number, name=card.name))


def _rule_problems(rules: Rules) -> Iterable[Problem]:
    for name, hint in get_type_hints(Rules, include_extras=True).items():
        number, bounds = getattr(rules, name), get_args(hint)[1]
        if not bounds.ge <= number <= bounds.le:
            message = Message(_RULES[name], least=bounds.ge, most=bounds.le, number=number)
            yield Problem(None, name, message, str(number))
