"""Finds the row of headings, and what each of its columns holds."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from string import digits

from django.utils.translation import gettext as _
from xlsxwriter.utility import xl_col_to_name

from decks.spreadsheets.grid import BadFile, Line, listing

LINES_SEARCHED = 50

_USUAL = {
    "name": "name, names, card name, card title, nombre, nombre de la carta, nombre de carta",
    "type": "type, card type, tipo, tipo de carta",
    "cost": "cost, mana, mana cost, energy, energy cost, casting cost, card cost, cmc, coste, "
    "costo, coste de mana, costo de mana, energia",
    "attack": "attack, atk, att, attack power, attack points, ataque, atq",
    "life": "life, health, hp, hit points, health points, life points, toughness, vida, vidas, "
    "salud, pv, puntos de vida",
    "hero": "hero, heroes, class, hero class, card class, heroe, clase",
    "tags": "tags, tag, tribe, tribes, race, subtype, subtypes, creature type, minion type, "
    "etiquetas, etiqueta, tribu, raza, subtipo",
    "text": "text, card text, rules text, ability, abilities, ability text, effect, effects, "
    "effect text, card effect, card ability, special ability, rule text, "
    "texto, texto de la carta, habilidad, habilidades, efecto, efectos",
    "keywords": "keywords, keyword, palabras clave",  # they go in front of the text
    "art": "art, arte",
}
# These often head something else, such as a card's number or its story, so they give way.
_LOOSE = {
    "name": "card, cards, title, carta, cartas, titulo",
    "type": "kind",
    "cost": "price, precio",
    "attack": "power, strength, damage, dmg, fuerza, poder, dano",
    "life": "defense, defence, def, defensa, resistencia",
    "hero": "faction, faccion",
    "tags": "traits",
    "text": "description, card description, special, rules, rule, skill, skills, descripcion, "
    "reglas",
}


def key(heading: str) -> str:
    """The same for `Mana_Cost:`, `ManaCost` and `Maná cost (0-10)`."""
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", heading[:100])
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare).casefold()))


def by_key(spellings: dict[str, str]) -> dict[str, str]:
    return {key(word): meaning for meaning, words in spellings.items() for word in words.split(",")}


_USUAL_KEYS, _LOOSE_KEYS = by_key(_USUAL), by_key(_LOOSE)


def named_in(line: Line) -> dict[str, list[int]]:
    """The places of the headings that name each of a card's columns."""
    usual: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for place, cell in line.cells.items():
        word = key(cell.text)
        if word in _USUAL_KEYS:
            usual.setdefault(_USUAL_KEYS[word], []).append(place)
        elif word in _LOOSE_KEYS:
            loose.setdefault(_LOOSE_KEYS[word], []).append(place)
        elif _USUAL_KEYS.get(word.rstrip(digits)) == "text":
            usual.setdefault("text", []).append(place)
        elif column := _named_twice(cell.text):
            usual.setdefault(column, []).append(place)
    return loose | usual


def _named_twice(heading: str) -> str | None:
    """The column of a heading such as `Ability/Effect`, but not of `Attack/Health`."""
    words = map(key, heading[:100].split("/"))
    columns = {_USUAL_KEYS.get(word) or _LOOSE_KEYS.get(word) for word in words}
    return columns.pop() if len(columns) == 1 else None


def find(lines: Iterable[Line]) -> Line | None:
    """The first of the lines that name the most columns. One heading alone is no header."""
    best = max(islice(lines, LINES_SEARCHED), key=lambda line: len(named_in(line)), default=None)
    return best if best and len(named_in(best)) > 1 else None


def places(header: Line) -> dict[str, list[int]]:
    """Where each of a card's columns is. Only the text may be in several, such as `Ability 2`."""
    named = named_in(header)
    for column, found in named.items():
        unnumbered = [at for at in found if not key(header.cells[at].text)[-1].isdigit()]
        if len(unnumbered if column == "text" else found) > 1:
            twice = _("These columns are for the same thing: %(columns)s. Rename all but one.")
            raise BadFile(twice % {"columns": listing([label(header, place) for place in found])})
    if "name" not in named:
        missing = _("Row %(row)s has headings, but no column for the cards' names. Head it “name”.")
        raise BadFile(missing % {"row": header.number})
    if "keywords" in named:
        named["text"] = named.pop("keywords") + named.get("text", [])
    return named


def repeats(header: Line, line: Line) -> bool:
    """Long sheets repeat their headings above each group of cards. Raises BadFile for those of
    another table, whose cards would be lost or misread."""
    if line.number > header.number and len(line.cells) > 1 and _keys(line) <= _keys(header):
        return True
    if {"name", "cost"} <= named_in(line).keys():
        first, second = sorted((header.number, line.number))
        two = _("Rows %(first)s and %(second)s both hold headings. Put all the cards in one table.")
        raise BadFile(two % {"first": first, "second": second})
    return False


def _keys(line: Line) -> set[tuple[int, str]]:
    return {(place, key(cell.text)) for place, cell in line.cells.items()}


def label(header: Line, place: int) -> str:
    """Such as `Rarity (F)`, or `F` for a column with no heading."""
    letter: str = xl_col_to_name(place)
    if place not in header.cells:
        return letter
    return f"{' '.join(header.cells[place].text.split())[:40]} ({letter})"
