from collections import Counter
from random import Random

import pytest
from msgspec.structs import fields

from games.warbands.abilities import Value
from games.warbands.language.completion import complete, is_whole
from games.warbands.language.phrases import PHRASES
from tests.games.warbands.language.reading import VOCABULARY, read
from tests.games.warbands.random_sets import random_card


def offered(text, card_type="creature"):
    choices = complete(text, card_type, VOCABULARY, typing=True)
    return [text[: choice.keep] + choice.words for choice in choices]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("gu", ["Guard"]),
        ("On d", ["On death:"]),
        ("On play: deal 13 d", ["On play: deal 13 damage to"]),
        ("Freeze a en", ["Freeze an enemy"]),
        ("Freeze all enemy cr", ["Freeze all enemy creatures"]),
        ("Gain -2", ["Gain -2/+1", "Gain -2 attack", "Gain -2 life"]),
        ("Summon an im", ["Summon an Imp", "Summon an Imp (Elder)"]),
        ("Summon 2 Wolf C", ["Summon 2 Wolf Cub"]),
        ("Destroy a non-B", ["Destroy a non-Beast"]),
        ("Battle", ["Battlecry"]),
        ("At the ", ["At the end", "At the start"]),
        ("On death: destroy a ", ["On death: destroy a random"]),
        ("Gain +1/+1 th", ["Gain +1/+1 then"]),
        ("Your creatures have S", []),
        ("Flying ", []),
        ("Deal 100 d", []),
        ("Draw a card. " * 23 + "D", []),
    ],
)
def test_typed_words_are_finished_only_in_ways_that_make_sense(typed, expected):
    assert offered(typed) == expected


def test_a_spell_is_offered_no_keyword_and_no_trigger():
    assert offered("G", "spell") == ["Give", "Gain 2 energy"]
    assert offered("On", "spell") == []


def filled(choice, chance):
    values = [
        "Imp" if least is None else f"{chance.randint(least, most):{'+' * (least < 0)}}"
        for _, _, least, most in choice.phrase.blanks
    ]
    return choice.template.format(*values) if values else choice.words


def constructs(value):
    """The kinds of value in a text, their fields that are in use, and the words in those."""
    if isinstance(value, tuple):
        return {construct for each in value for construct in constructs(each)}
    if not isinstance(value, Value):
        return set()
    found = {type(value)}
    for field in fields(value):
        inner = getattr(value, field.name)
        if inner != field.default:
            is_word = field.name in ("trigger", "how", "who", "side", "damaged")
            found |= {(type(value), field.name, is_word and inner), *constructs(inner)}
    return found


def test_any_way_through_the_menus_is_understood_and_they_reach_the_whole_language():
    chance, uses, reached = Random(1), Counter(), set()
    language = constructs(tuple(random_card(chance, "", "creature").text for _ in range(300)))
    # Few walks would come to these corners by themselves.
    corners = ("Summon a 1/1 Rat", "Give a creature Haste", "Whenever", "When you play", "Your")
    starts = [("spell", ""), *(("creature", text) for text in ("", "", *corners))]
    for card_type, text in starts * 25:
        length = chance.choice((20, 40, 60, 80))
        while len(text) < length or not is_whole(text, card_type, VOCABULARY):
            choices = complete(text, card_type, VOCABULARY, typing=False)
            assert choices, text
            choice = min(choices, key=lambda each: uses[each.phrase] * chance.random() ** 2)
            uses[choice.phrase] += 1
            text = text[: choice.keep] + filled(choice, chance)
        reached |= constructs(read(text, card_type))
        missed = {*PHRASES, *language} - {*uses, *reached}
        if not missed:
            break
    assert missed == set()


def test_the_menus_stop_at_a_whole_text_when_it_is_as_long_as_a_text_may_be():
    chance = Random(2)
    for _ in range(3):
        text = "Draw a card. " * 19
        while choices := complete(text, "spell", VOCABULARY, typing=False):
            choice = chance.choice(choices)
            text = text[: choice.keep] + filled(choice, chance)
        assert is_whole(text, "spell", VOCABULARY), text
