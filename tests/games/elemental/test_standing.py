"""Who leads as the turn limit nears."""

import pytest

from games.elemental.rules import VERSION_1
from games.interface import Audience
from games.position import GiveUp
from tests.games.elemental.drawing import play, table


def standing(position, viewer):
    return tuple(position.view(viewer)["standing"].values())


def test_the_standing_is_shown_from_turn_180_until_the_match_is_over():
    assert table(turn_number=179).view(0)["turn_limit"] == 200
    assert "standing" not in table(turn_number=179).view(0)
    assert table(turn_number=180).view(0)["standing"] == {"leader": None, "certain": True}
    assert "standing" not in play(table(turn_number=180), GiveUp()).view(0)


def test_version_1_shows_what_it_always_did():
    assert table(turn_number=190, rules=VERSION_1).view(0).keys() == {"turn_number", "players"}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("fire water", "light light2 | essences fire", (0, True)),
        ("fire", "light | essences fire", (1, True)),
        ("fire water light", "light (shadow)", (0, True)),
        ("fire water", "light (shadow)", (0, False)),
        ("fire", "light (light)", (None, False)),
        ("fire", "(light)", (None, True)),
        (".", "(light) (light)", (1, True)),
        # A sixth element would have won already.
        ("fire plant water light shadow | essences fire", "(fire) " * 6, (0, True)),
    ],
)
def test_the_lead_is_certain_only_if_no_hidden_card_could_change_it(first, second, expected):
    assert standing(table(first, second, turn_number=190), 0) == expected


def test_each_viewer_counts_only_the_cards_that_they_see():
    position = table("fire water", "light (shadow) (spirit)", turn_number=190)
    assert standing(position, 0) == standing(position, Audience.SPECTATOR) == (0, False)
    assert standing(position, 1) == standing(position, Audience.ALL_SEEING) == (1, True)
