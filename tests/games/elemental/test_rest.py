import pytest

from games.elemental.actions import Attack, Fuse
from games.position import Timeout
from tests.games.elemental.drawing import PASS, play, refusal, side, table

STRIKE = Attack(0)


def own_turns(position, *actions):
    """Seat 0 acts. Seat 1 only passes, and is never left to the duty."""
    for action in actions:
        position.state.players[1].turns_without_attack = 0
        position = play(position, action, PASS)
    return position


@pytest.mark.parametrize(
    ("card", "rhythm"),
    [("fire", "AAAAAAA"), ("fire2", "AA-AA-A"), ("fire3", "A-A-A-A")],
)
def test_a_card_that_attacks_whenever_it_can_keeps_the_rhythm_of_its_level(card, rhythm):
    position, played = table(card), ""
    for _ in rhythm:
        ready = STRIKE in position.prompt(0)
        played += "A" if ready else "-"
        position = own_turns(position, STRIKE if ready else PASS)
    assert played == rhythm


@pytest.mark.parametrize("pause", [PASS, Attack(1), Timeout()])
def test_any_turn_on_which_a_level_2_does_not_attack_starts_its_count_again(pause):
    position = own_turns(table("fire2 water"), STRIKE, pause, STRIKE)
    assert STRIKE in position.prompt(0)
    assert STRIKE not in own_turns(position, STRIKE).prompt(0)


def test_a_rest_holds_back_only_the_card_that_attacked():
    position = own_turns(table("fire3 water3"), STRIKE)
    assert "resting" in refusal(position, STRIKE)
    assert Attack(1) in position.prompt(0)


def test_a_card_shows_as_resting_from_its_attack_to_the_end_of_its_owners_next_turn():
    position, shown = table("fire3"), []
    for action in (STRIKE, PASS, PASS):
        position = play(position, action)
        shown.append(position.view(1)["players"][0]["field"][0]["resting"])
    assert shown == [True, True, False]


def test_a_fight_tires_the_attacker_and_not_the_defender():
    position = play(table("fire3", "light3"), Attack(0, 0))
    assert [side(position, seat)["field"][0]["resting"] for seat in (0, 1)] == [True, False]


def test_a_resting_card_still_defends():
    position = play(table("fire3", "light3 water"), Attack(0, 0), Attack(1, 0))
    assert position.events_for(0)[0]["result"] == "defender_wins"


def test_a_resting_card_can_fuse_and_the_new_card_is_fresh():
    position = play(own_turns(table("fire2 fire2"), STRIKE, STRIKE), Fuse(1, 0))
    assert side(position, 0)["field"][0]["resting"] is False


def test_attacks_made_at_level_1_do_not_count_after_a_fusion():
    position = own_turns(table("fire fire"), STRIKE, Fuse(1, 0), STRIKE)
    assert STRIKE in position.prompt(0)
