"""Runs every example of the designers' manual. A table's headings say what it claims."""

import re
from pathlib import Path

from games.warbands.cards import Card
from games.warbands.language.examples import EXAMPLES
from games.warbands.language.vocabulary import KEYWORD_SPELLINGS
from games.warbands.language.writer import write
from tests.games.warbands.language.reading import read, refusal

MANUAL = (Path(__file__).parents[4] / "docs/players/card-language.md").read_text(encoding="utf-8")
TYPES = {"A creature's text": "creature", "A spell's text": "spell"}


def examples():
    """Each example's text and card type, and its row's cells by heading."""
    for table in re.findall(r"(?:^\|.*\n)+", MANUAL, re.MULTILINE):
        headings, _, *lines = (line[2:-2].split(" | ") for line in table.splitlines())
        for cells in lines if headings[0] in TYPES else ():
            yield cells[0], TYPES[headings[0]], dict(zip(headings, cells, strict=True))


def test_every_example_is_understood_shown_or_refused_as_the_manual_says():
    claims = set()
    for text, card_type, cells in examples():
        claims |= cells.keys()
        assert refusal(text, card_type) == cells.get("The editor says", ""), text
        if "Players read" in cells:
            card = Card("Card", card_type, 0, text=read(text, card_type))
            assert write(card, "en") == cells["Players read"]
        if "You can also write" in cells:
            assert read(cells["You can also write"], card_type) == read(text, card_type)
    assert claims >= {*TYPES, "The editor says", "Players read", "You can also write"}


def test_the_manual_has_every_spelling_of_a_keyword_and_the_editors_examples():
    texts = {text: card_type for text, card_type, _ in examples()}
    assert EXAMPLES.items() - texts.items() == set()
    assert [word for word in KEYWORD_SPELLINGS if word not in MANUAL] == []
