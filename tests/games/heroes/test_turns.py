"""Where a skill stands in a turn: caps, the clock, wins and the duty to attack."""

import pytest

from games.elemental.actions import Attack, PlaceCard
from games.heroes.actions import UseSkill
from games.interface import Result
from games.position import Timeout
from tests.games.elemental.drawing import PASS, event_types, fields, play, refusal, side
from tests.games.heroes.drawing import duel, enemy, energies, own, targets

BOOKS = own("reading_books", 0)


def test_a_skill_neither_ends_the_turn_nor_restarts_the_clock():
    position = play(duel("scholar", "fire", "light"), BOOKS)
    assert (position.ply, position.turn, position.turn_began) == (1, 0, 0)
    assert position.events_for(1) == [
        {
            "type": "use_skill",
            "seat": 0,
            "skill": "reading_books",
            "title": "Reading Books",
            "target": {"seat": 0, "position": 0},
        }
    ]


@pytest.mark.parametrize("second", [BOOKS, UseSkill("research")])
def test_one_skill_a_turn(second):
    position = play(duel("scholar", "fire", "light"), BOOKS)
    assert refusal(position, second) == "You have already used a skill this turn."
    assert second in play(position, PASS, PASS).prompt(0)


def test_reading_books_has_seven_uses_a_match():
    position = duel("scholar", "fire light", "water")  # both attacks below are neutral
    for left in range(7, 0, -1):
        assert side(position, 0)["skills"][0]["uses_left"] == left
        position = play(position, BOOKS, Attack(0, 0), Attack(0, 1))
    assert refusal(position, BOOKS) == "That skill is used up for this match."
    assert UseSkill("research") in position.prompt(0)
    assert "Seven uses a match" in side(position, 0)["skills"][0]["text"]


def test_a_skill_is_not_an_attack():
    position = play(duel("pyromancer", "fire | idle 1", "plant"), enemy("scorch", 0), PASS)
    assert side(position, 0)["turns_without_attack"] == 2


def test_a_skill_is_allowed_under_the_duty_which_still_holds():
    position = play(duel("scholar", "fire | idle 2", "light"), BOOKS)
    assert position.prompt(0) == [Attack(0, 0)]


def test_a_timeout_after_a_skill_does_not_dodge_the_duty():
    position = play(duel("scholar", "fire | idle 2", "light"), BOOKS, Timeout())
    assert fields(position) == ("fire", ".")


def test_the_skip_of_an_empty_field_comes_before_any_skill():
    position = play(duel("scholar", ".", ". | idle 2", rival="druid", rival_energy=5), PASS)
    assert event_types(position) == ["end_turn", "turn_changed", "turn_skipped", "turn_changed"]


def test_destroying_ones_own_last_card_under_the_duty_skips_the_turn_at_once():
    position = play(duel("pyromancer", "fire | idle 2", "light"), own("inferno", 0))
    assert event_types(position) == [
        *("use_skill", "essence_filled", "destroyed"),
        *("turn_skipped", "turn_changed"),
    ]
    assert (position.turn, energies(position)) == (1, (1, 2))
    assert side(position, 0)["turns_without_attack"] == 0
    assert targets(position, "research") == [None]


def test_such_a_skip_on_the_last_turn_ends_the_match():
    position = duel("druid", "fire", "fire | idle 2", rival="pyromancer", rival_energy=5)
    position.state.turn_number = 200
    assert play(position, enemy("inferno", 0)).result == Result((0,), "turn_limit")


def test_with_every_card_resting_the_duty_waits():
    position = play(duel("druid", "fire", "light | idle 2"), enemy("entangle", 0), PASS)
    position = play(position, PlaceCard(0, 1), PASS)
    moves = [move for move in position.prompt(1) if not isinstance(move, UseSkill)]
    assert moves == [Attack(0, 0), Attack(1, 0)]


def test_a_skill_can_win_for_its_user():
    position = play(duel("druid", "fire plant water light shadow"), UseSkill("sprout"))
    assert position.result == Result((0,), "field")


def test_a_skill_can_win_for_the_opponent():
    position = duel("scholar", ".", "fire plant water light shadow light")
    assert play(position, enemy("transmute", 5)).result == Result((1,), "field")


def test_a_skill_that_wins_for_both_wins_for_its_user():
    mine = ". | essences fire plant water shadow spirit"
    position = duel("scholar", mine, "fire plant water light shadow light")
    assert play(position, enemy("transmute", 5)).result == Result((0,), "essences")
