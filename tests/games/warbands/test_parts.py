"""The parts of pictures: each has a drawing, and any card gets a picture."""

import re
from xml.etree import ElementTree

import pytest
from django.conf import settings

from games.warbands.abilities import KEYWORDS
from games.warbands.cards import Picture
from games.warbands.parts import CREATURES, PARTS, picture_for, token_pictures
from games.warbands_tutorial.cards import VERSIONS
from tests.games.warbands.printing import card_set

DRAWINGS = (settings.STATICFILES_DIRS[0] / "art/warbands/parts.svg").read_text()


def test_each_name_has_a_drawing_and_each_drawing_a_name():
    parts = {part.get("id"): part for part in ElementTree.fromstring(DRAWINGS)[0]}
    named = {f"wb-{part}-{name}" for part, names in PARTS.items() for name in names}
    named |= {f"wb-mark-{mark}" for mark in (*KEYWORDS, "frozen", "silenced", "ability")}
    kinds = tuple(f"wb-{part}-" for part in (*PARTS, "mark"))
    drawn = {name for name, part in parts.items() if name.startswith(kinds) and len(part)}
    assert drawn == named - {"wb-emblem-none"}


def test_the_drawings_are_small_and_whole():
    ids = re.findall(r' id="([^"]+)"', DRAWINGS)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"#(wb-[\w-]+)", DRAWINGS)) <= set(ids)
    assert len(DRAWINGS.encode()) < 60_000


def test_the_tutorials_pictures_are_made_of_parts_that_exist():
    for picture in (each for cards in VERSIONS.values() for each in cards.pictures.values()):
        assert all(getattr(picture, part) in names for part, names in PARTS.items())


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("Frost Hounds | creature | 2 | 3 | 2", {"body": "wolf", "element": "ice"}),
        ("Dragon Egg | creature | 2 | 0 | 2", {"body": "egg"}),
        (
            "Bob | creature | 2 | 1 | 2 | | Undead | Guard.",
            {"body": "skeleton", "emblem": "shield"},
        ),
        ("Wolf Fire | spell | 2 | | | | | Draw a card.", {"body": "fireball"}),
        ("Hmm | spell | 2 | | | | | Draw a card.", {"body": "book"}),
    ],
)
def test_a_picture_fits_the_cards_words(line, parts):
    picture = picture_for(card_set(line).cards[0])
    assert {part: getattr(picture, part) for part in parts} == parts


def test_names_that_suggest_nothing_get_varied_creatures_that_never_change():
    cards = card_set(*(f"Qux {number} | creature | 1 | 1 | 1" for number in range(30))).cards
    pictures = [picture_for(card) for card in cards]
    assert len(set(pictures)) == len(cards)
    assert {picture.body for picture in pictures} <= set(CREATURES)
    assert pictures[0] == Picture("heron", "night", "star", "violet")


def test_a_token_defined_on_the_spot_has_a_picture():
    cards = card_set("Call | spell | 2 | | | | | Summon two 1/1 Owls.")
    assert {name: art.body for name, art in token_pictures(cards).items()} == {"Owl": "owl"}
