from itertools import product

import pytest

from games.elemental.actions import Attack
from games.interface import Audience
from tests.games.elemental.drawing import event_types, fields, play, side, table

# The row's element attacks the column's: A, the attacker wins; D, the defender; `.`, neutral.
SAME_LEVEL = """
    fire    . A D . . .
    plant   D . A . . .
    water   A D . . . .
    light   . . . . A D
    shadow  . . . D . A
    spirit  . . . A D .
"""
ATTACKER_ONE_HIGHER = """
    fire    A A . A A A
    plant   . A A A A A
    water   A . A A A A
    light   A A A A A .
    shadow  A A A . A A
    spirit  A A A A . A
"""
DEFENDER_ONE_HIGHER = """
    fire    D . D D D D
    plant   D D . D D D
    water   . D D D D D
    light   D D D D . D
    shadow  D D D D D .
    spirit  D D D . D D
"""
OUTCOMES = {"A": "attacker_wins", "D": "defender_wins", ".": "neutral"}
CHARTS = {
    -2: SAME_LEVEL.replace(".", "D").replace("A", "D"),
    -1: DEFENDER_ONE_HIGHER,
    0: SAME_LEVEL,
    1: ATTACKER_ONE_HIGHER,
    2: SAME_LEVEL.replace(".", "A").replace("D", "A"),
}


@pytest.mark.parametrize(("level", "enemy_level"), list(product((1, 2, 3), repeat=2)))
def test_every_fight_goes_by_the_chart(level, enemy_level):
    chart = CHARTS[level - enemy_level].strip().splitlines()
    rows = {element: marks for element, *marks in map(str.split, chart)}
    for element, marks in rows.items():
        for enemy, mark in zip(rows, marks, strict=True):
            position = play(table(f"{element}{level}", f"{enemy}{enemy_level}"), Attack(0, 0))
            assert position.events_for(0)[0]["result"] == OUTCOMES[mark], (element, enemy)


@pytest.mark.parametrize(
    ("before", "after", "graveyards"),
    [
        (("(fire)", ". (plant)"), ("fire", "."), ([], ["plant"])),
        (("(fire)", ". (water)"), (".", ". water"), (["fire"], [])),
        (("(fire)", "(fire) (light)"), ("fire", "(fire) light"), ([], [])),
        (("fire2", ". water2"), (".", ". water2"), (["fire"] * 2, [])),
        (("fire3", ". plant3"), ("fire3", "."), ([], ["plant"] * 4)),
    ],
)
def test_survivors_stay_face_up_and_the_loser_goes_to_its_owners_graveyard(
    before, after, graveyards
):
    position = play(table(*before), Attack(0, 1))
    assert fields(position) == after
    assert (side(position, 0)["graveyard"], side(position, 1)["graveyard"]) == graveyards
    assert side(position, 0)["essences"] == graveyards[1][:1]


def test_everybody_learns_both_cards_of_a_fight():
    position = play(table(". (plant)", ". . fire2", turn_number=2), Attack(2, 1))
    assert position.events_for(Audience.SPECTATOR)[0] == {
        "type": "attack",
        "seat": 1,
        "attacker_index": 2,
        "target_index": 1,
        "attacker": {"element": "fire", "level": 2},
        "defender": {"element": "plant", "level": 1},
        "result": "attacker_wins",
    }


def test_a_direct_attack_reveals_the_attacker_and_fills_its_essence():
    position = play(table("(water) | essences light"), Attack(0))
    assert fields(position) == ("water", ".")
    assert side(position, 0)["essences"] == ["light", "water"]
    assert position.events_for(1) == [
        {
            "type": "attack",
            "seat": 0,
            "attacker_index": 0,
            "target_index": None,
            "attacker": {"element": "water", "level": 1},
            "defender": None,
            "result": "direct",
        },
        {"type": "essence_filled", "seat": 0, "element": "water"},
        {"type": "turn_changed", "seat": 1, "turn_number": 2},
    ]


def test_an_essence_fills_only_once():
    position = play(table("water | essences water"), Attack(0))
    assert side(position, 0)["essences"] == ["water"]
    assert event_types(position) == ["attack", "turn_changed"]
