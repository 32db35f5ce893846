"""Reads the core set from its files. It imports no Django, so benchmarks can use it."""

import csv
import hashlib
from functools import cache
from pathlib import Path

from games.warbands.cards import CardSet

FOLDER = Path(__file__).parent / "core"
_FILES = ("cards.csv", "decks.csv", "names.csv")


@cache
def core_set() -> CardSet:
    # Only a start that finds new files needs the parser.
    from games.warbands.language.sheet import read_set

    cards, decks, names = map(_rows, _FILES)
    translations: dict[str, dict[str, str]] = {}
    for _, cells in names:
        english = cells.pop("en")
        for language, title in cells.items():
            translations.setdefault(language, {})[english] = title
    return read_set(cards, decks=decks, translations=translations)


def digest() -> str:
    """It changes whenever one of the files does."""
    texts = ((FOLDER / name).read_text("utf-8-sig") for name in _FILES)
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def _rows(name: str) -> list[tuple[int, dict[str, str]]]:
    with (FOLDER / name).open(encoding="utf-8-sig", newline="") as file:
        return list(enumerate(csv.DictReader(file, restval=""), start=2))
