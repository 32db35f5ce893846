import pytest

from games.interface import Audience
from tests.games.elemental.drawing import table

POSITION = table(
    "(water) . fire2 | hand fire light | deck plant | graveyard water | essences fire | idle 1",
    "(shadow) | hand spirit",
    turn_number=9,
)
FIRE = {"element": "fire", "level": 2, "face_up": True, "resting": False}
PUBLIC = {
    "hand": None,
    "hand_count": 2,
    "deck_count": 1,
    "graveyard": ["water"],
    "essences": ["fire"],
    "turns_without_attack": 1,
    "field": [{"face_up": False}, None, FIRE, None, None, None],
}


@pytest.mark.parametrize("viewer", [1, Audience.SPECTATOR])
def test_others_see_neither_the_hand_nor_what_lies_face_down(viewer):
    assert POSITION.view(viewer)["players"][0] == PUBLIC


@pytest.mark.parametrize("viewer", [0, Audience.ALL_SEEING])
def test_the_owner_and_a_replay_see_both(viewer):
    water = {"element": "water", "level": 1, "face_up": False, "resting": False}
    secrets = {"hand": ["fire", "light"], "field": [water, None, FIRE, None, None, None]}
    assert POSITION.view(viewer)["players"][0] == PUBLIC | secrets


@pytest.mark.parametrize(
    ("viewer", "hands"),
    [
        (0, [["fire", "light"], None]),
        (1, [None, ["spirit"]]),
        (Audience.SPECTATOR, [None, None]),
        (Audience.ALL_SEEING, [["fire", "light"], ["spirit"]]),
    ],
)
def test_players_are_in_seat_order_for_every_viewer(viewer, hands):
    view = POSITION.view(viewer)
    assert view.keys() == {"turn_number", "turn_limit", "essences_rule", "players"}
    assert view["turn_number"] == 9
    assert [player["hand"] for player in view["players"]] == hands
