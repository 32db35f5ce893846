import pytest

from games.elemental.actions import Fuse
from tests.games.elemental.drawing import fields, play, side, table


@pytest.mark.parametrize(
    ("before", "action", "after"),
    [
        ("(fire) . (fire)", Fuse(0, 2), ". . fire2"),
        ("(fire) . fire", Fuse(2, 0), "fire2"),
        ("water2 water2 (water)", Fuse(0, 1), ". water3 (water)"),
    ],
)
def test_a_pair_becomes_one_higher_card_face_up_in_the_second_slot(before, action, after):
    position = play(table(before), action)
    assert fields(position) == (after, ".")
    assert side(position, 0)["graveyard"] == []


def test_everybody_learns_the_new_card():
    position = play(table("(fire) (fire)"), Fuse(1, 0))
    assert position.events_for(1) == [
        {"type": "fuse", "seat": 0, "index1": 1, "index2": 0, "element": "fire", "level": 2},
        {"type": "turn_changed", "seat": 1, "turn_number": 2},
    ]
