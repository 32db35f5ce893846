import pytest

from games.elemental.actions import PlaceCard
from games.heroes.actions import UseSkill
from games.interface import Result
from tests.games.elemental.drawing import fields, play, side
from tests.games.heroes.drawing import duel, enemy, own


def test_meditate_lifts_the_duty_for_no_energy():
    position = duel("shaman", "fire | idle 2", energy=0)
    position = play(position, UseSkill("meditate"), PlaceCard(0, 1))
    assert side(position, 0)["turns_without_attack"] == 1


@pytest.mark.parametrize(("theirs", "left"), [("spirit3", "spirit2"), ("shadow", ".")])
def test_hex_takes_a_level(theirs, left):
    assert fields(play(duel("shaman", ".", theirs), enemy("hex", 0)))[1] == left


@pytest.mark.parametrize(
    ("use", "after", "essence"),
    [
        (own("siphon", 0), ("fire", "(water)"), "fire"),
        (enemy("siphon", 0), ("(fire)", "water"), "water"),
    ],
)
def test_siphon_reveals_a_card_and_fills_the_users_essence(use, after, essence):
    position = play(duel("shaman", "(fire)", "(water)"), use)
    assert fields(position) == after
    assert (side(position, 0)["essences"], side(position, 1)["essences"]) == ([essence], [])


def test_siphon_fills_no_essence_twice():
    position = play(duel("shaman", ". | essences water", "(water)"), enemy("siphon", 0))
    assert side(position, 0)["essences"] == ["water"]


def test_siphon_wins_with_the_sixth_essence():
    position = duel("shaman", ". | essences fire plant light shadow spirit", "(water)")
    assert play(position, enemy("siphon", 0)).result == Result((0,), "essences")
