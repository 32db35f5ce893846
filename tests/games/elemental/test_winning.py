import pytest

from games.elemental.actions import Attack, PlaceCard
from games.interface import Result
from games.position import Timeout
from tests.games.elemental.drawing import PASS, event_types, play, table

FIVE = "fire plant water light shadow"


def test_six_elements_on_the_field_win_face_up_or_down():
    position = table(".", "fire3 (plant) water2 (light) shadow | hand spirit", turn_number=2)
    position = play(position, PlaceCard(0, 5))
    assert position.result == Result((1,), "field")
    assert event_types(position) == ["place_card"]


def test_a_full_field_with_a_duplicate_does_not_win():
    assert play(table(f"{FIVE} | hand fire"), PlaceCard(0, 5)).result is None


def test_the_sixth_essence_wins():
    position = play(table(f"spirit | essences {FIVE}"), Attack(0))
    assert position.result == Result((0,), "essences")
    assert event_types(position) == ["attack", "essence_filled"]


def test_five_essences_do_not_win():
    assert play(table(f"fire | essences {FIVE}"), Attack(0)).result is None


def test_the_attack_that_a_timeout_forces_can_win():
    position = play(table(f"spirit | essences {FIVE} | idle 2"), Timeout())
    assert position.result == Result((0,), "essences")


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("(fire) (water)", f"fire3 fire2 fire | essences {FIVE}", (0,)),
        ("fire", "light shadow", (1,)),
        ("fire | essences fire water", "light | essences fire", (0,)),
        (".", ". | essences fire", (1,)),
        ("fire3 fire | essences fire", "light | essences water", ()),
    ],
)
def test_after_turn_200_elements_on_the_field_decide_and_then_essences(first, second, winners):
    position = play(table(first, second, turn_number=199), PASS)
    assert position.result is None
    position = play(position, PASS)
    assert position.result == Result(winners, "turn_limit")
    assert (event_types(position), position.view(0)["turn_number"]) == (["end_turn"], 200)


def test_a_win_on_turn_200_comes_before_the_limit():
    position = play(table(".", f"{FIVE} | hand spirit", turn_number=200), PlaceCard(0, 5))
    assert position.result == Result((1,), "field")


def test_a_skipped_turn_200_ends_the_match():
    position = play(table("fire", ". | idle 2", turn_number=199), PASS)
    assert position.result == Result((0,), "turn_limit")
    assert event_types(position) == ["end_turn", "turn_changed", "turn_skipped"]
