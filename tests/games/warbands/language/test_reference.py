import re
from pathlib import Path

import pytest

from games.warbands.cards import Card
from games.warbands.language.errors import BadText
from games.warbands.language.vocabulary import KEYWORD_SPELLINGS
from games.warbands.language.writer import write
from tests.games.warbands.language.reading import read

REFERENCE = (Path(__file__).parents[4] / "docs/games/card-text.md").read_text(encoding="utf-8")


def blocks(label):
    found = re.findall(rf"^```{label}\n(.*?)\n```", REFERENCE, re.DOTALL | re.MULTILINE)
    assert found
    return [line for block in found for line in block.splitlines() if line]


def pairs(label):
    lines = blocks(label)
    return zip(lines[::2], (line.removeprefix("  -> ") for line in lines[1::2]), strict=True)


def test_every_example_is_understood():
    # In the tables, an example is code that begins with a capital and ends with a full stop.
    in_tables = re.findall(r"`([A-Z][^`\n]*\.)`", REFERENCE)
    assert in_tables
    for example in (*blocks("cards"), *in_tables):
        assert write(Card("Card", "creature", 0, text=read(example)), "en")


def test_texts_are_shown_as_the_reference_says():
    for typed, shown in pairs("shown"):
        assert write(Card("Card", "creature", 0, text=read(typed)), "en") == shown


def test_texts_are_refused_as_the_reference_says():
    for typed, message in pairs("refused"):
        with pytest.raises(BadText) as refusal:
            read(typed)
        assert str(refusal.value) == message


def test_every_spelling_of_a_keyword_is_listed():
    assert [word for word in KEYWORD_SPELLINGS if f"`{word}`" not in REFERENCE] == []
