import pytest

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.position import Timeout
from tests.games.elemental.drawing import PASS, event_types, fields, play, side, table


def idle(position):
    return [side(position, seat)["turns_without_attack"] for seat in (0, 1)]


@pytest.mark.parametrize(
    ("field", "action"),
    [
        ("fire", PASS),
        ("fire", Timeout()),
        ("fire", PlaceCard(0, 1)),
        ("fire fire", Fuse(0, 1)),
        ("fire fire fire fire fire fire", Discard(0)),
    ],
)
def test_every_turn_without_an_attack_counts(field, action):
    assert idle(play(table(f"{field} | idle 1"), action)) == [2, 0]


def test_after_two_turns_without_an_attack_only_attacks_are_legal():
    position = play(table("fire fire", ". light"), PASS, PASS)
    assert PASS in position.prompt(0)
    assert play(position, PASS, PASS).prompt(0) == [Attack(0, 1), Attack(1, 1)]


@pytest.mark.parametrize("enemy", ["plant", "water", "light"])
def test_an_attack_ends_the_duty_however_it_goes(enemy):
    assert idle(play(table("fire | idle 2", enemy), Attack(0, 0))) == [0, 0]


def test_a_player_under_the_duty_with_an_empty_field_is_skipped_in_the_same_entry():
    position = play(table("fire", ". | idle 2"), PASS)
    assert position.events_for(1) == [
        {"type": "end_turn", "seat": 0},
        {"type": "turn_changed", "seat": 1, "turn_number": 2},
        {"type": "turn_skipped", "seat": 1},
        {"type": "turn_changed", "seat": 0, "turn_number": 3},
    ]
    assert (position.ply, position.turn, idle(position)) == (1, 0, [1, 0])


def test_losing_ones_last_card_under_the_duty_costs_the_next_turn():
    position = play(table("fire | essences plant", "plant | idle 2"), Attack(0, 0))
    assert event_types(position) == ["attack", "turn_changed", "turn_skipped", "turn_changed"]


def test_a_level_3_still_rests_when_its_owner_moves_twice_running():
    position = play(table("fire3", ". | idle 2"), Attack(0))
    assert position.turn == 0
    assert Attack(0) not in position.prompt(0)


def test_both_players_can_be_skipped_in_one_entry():
    position = play(table(), PASS, PASS, PASS, PASS)
    assert position.events_for(0)[1:] == [
        {"type": "turn_changed", "seat": 0, "turn_number": 5},
        {"type": "turn_skipped", "seat": 0},
        {"type": "turn_changed", "seat": 1, "turn_number": 6},
        {"type": "turn_skipped", "seat": 1},
        {"type": "turn_changed", "seat": 0, "turn_number": 7},
    ]
    assert idle(position) == [0, 0]


def test_a_timeout_only_loses_the_turn():
    position = play(table("(fire)", "(plant)"), Timeout())
    assert fields(position) == ("(fire)", "(plant)")
    assert event_types(position) == ["timeout", "turn_changed"]


def test_a_timeout_under_the_duty_attacks_from_the_lowest_slot_at_the_lowest_slot():
    position = play(table(". (fire) (water) | idle 2", ". . (plant) (light)"), Timeout())
    assert fields(position) == (". fire (water)", ". . . (light)")
    assert event_types(position) == ["timeout", "attack", "essence_filled", "turn_changed"]
    assert idle(position) == [0, 0]
