"""Reads the `art` column of a set."""

import re
from functools import lru_cache

from msgspec.structs import astuple

from games.interface import gettext_noop
from games.warbands.cards import Card, Picture
from games.warbands.language.rows import Row
from games.warbands.language.spelling import Speller, did_you_mean
from games.warbands.language.vocabulary import MOST_NAME
from games.warbands.messages import Message
from games.warbands.parts import PARTS, picture_for

_UNKNOWN = {
    "body": gettext_noop('No picture has the body "%(word)s".'),
    "element": gettext_noop('No picture has the element "%(word)s".'),
    "emblem": gettext_noop('No picture has the emblem "%(word)s".'),
    "colours": gettext_noop('No picture has the colours "%(word)s".'),
}
# For each part, the name that a word suggests. A name suggests itself.
_SUGGESTED = {
    part: {hint: name for name, hints in names.items() for hint in hints.split()}
    | {name: name for name in names}
    for part, names in PARTS.items()
}
_SPELLERS = {part: Speller(names) for part, names in PARTS.items()}
_fitting = lru_cache(2000)(picture_for)


def read_art(row: Row, card: Card) -> Picture:
    """A blank or bad cell gives a picture that fits the card."""
    words = row["art"].replace(",", " ").split()
    if not words:
        return _fitting(card)
    if len(words) != len(PARTS):
        four = gettext_noop(
            "A picture is four words: its body, element, emblem and colours. Empty the cell to "
            "have one chosen for you."
        )
        row.refuse_cell("art", Message(four), _from_any_words(row["art"], card))
        return _fitting(card)
    typed = dict(zip(PARTS, words, strict=True))
    unknown = [part for part, word in typed.items() if word.casefold() not in PARTS[part]]
    if not unknown:
        return Picture(*(word.casefold() for word in words))
    nearest = {
        part: _nearest(part, word.casefold()) or getattr(_fitting(card), part)
        for part, word in typed.items()
    }
    for part in unknown:
        word = typed[part][:MOST_NAME]
        message = Message(_UNKNOWN[part], word=word) + did_you_mean(nearest[part])
        row.refuse("art", message, word, " ".join(nearest.values()))
    return _fitting(card)


def _nearest(part: str, word: str) -> str | None:
    return _SUGGESTED[part].get(word) or next(iter(_SPELLERS[part].nearest(word)), None)


def _from_any_words(cell: str, card: Card) -> str:
    """Such as "red dragon" or "wolf.png". The card's own picture fills the gaps."""
    words = re.findall("[a-z]+", cell.casefold())
    chosen = []
    for part, fitting in zip(PARTS, astuple(_fitting(card)), strict=True):
        named = [word for word in words if word in PARTS[part]]
        hinted = [_SUGGESTED[part][word] for word in words if word in _SUGGESTED[part]]
        chosen.append([*named, *hinted, fitting][0])
    return " ".join(chosen)
