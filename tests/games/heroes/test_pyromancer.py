import pytest

from games.elemental.actions import Attack, Fuse
from games.elemental.cards import Card
from tests.games.elemental.drawing import PASS, fields, play, refusal, side
from tests.games.heroes.drawing import card, duel, enemy, own, targets


def warded(mine, theirs, **more):
    return play(duel("pyromancer", mine, theirs, **more), own("flame_ward", 0))


def test_a_ward_reveals_its_card_and_does_not_stack():
    position = play(warded("(fire) plant", "."), PASS, PASS)
    assert fields(position)[0] == "fire plant"
    assert card(position, 0, 0)["warded"]
    assert targets(position, "flame_ward") == [(0, 1)]


@pytest.mark.parametrize("before", [(), (PASS,)], ids=["attack", "defence"])
def test_a_ward_saves_from_one_lost_fight(before):
    position = play(warded("fire", "water"), *before, Attack(0, 0))
    assert fields(position) == ("fire", "water")
    assert position.events_for(1)[1] == {"type": "ward_broken", "seat": 0, "position": 0}
    assert fields(play(position, Attack(0, 0))) == (".", "water")


@pytest.mark.parametrize("theirs", ["plant", "light"])
def test_a_ward_outlasts_a_fight_that_is_not_lost(theirs):
    assert card(play(warded("fire", theirs), Attack(0, 0)), 0, 0)["warded"]


def test_the_forecast_knows_of_a_ward():
    assert warded("fire", "water").view(0)["forecast"] == [
        {"attacker_index": 0, "target_index": 0, "result": "defender_wins", "warded": True}
    ]


@pytest.mark.parametrize("skill", ["scorch", "inferno"])
def test_a_ward_does_not_stop_skills(skill):
    position = warded("fire", ".", rival="pyromancer", rival_energy=5)
    assert fields(play(position, PASS, own(skill, 0)))[0] == "."


@pytest.mark.parametrize(("fusion", "slot"), [(Fuse(0, 1), 1), (Fuse(1, 0), 0)])
def test_fusion_clears_a_ward(fusion, slot):
    assert "warded" not in card(play(warded("fire fire", "."), fusion), 0, slot)


@pytest.mark.parametrize(
    ("theirs", "left", "buried"),
    [("plant3", "plant2", 2), ("plant2", "plant", 1), ("plant", ".", 1)],
)
def test_scorch_takes_a_level(theirs, left, buried):
    position = play(duel("pyromancer", ".", theirs), enemy("scorch", 0))
    assert (fields(position)[1], side(position, 1)["graveyard"]) == (left, ["plant"] * buried)


def test_ward_and_rest_outlast_a_lost_level():
    position = warded("fire3", ".", rival="pyromancer", rival_energy=5)
    position = play(position, Attack(0, None), own("scorch", 0), PASS)
    resting = {"element": "fire", "level": 2, "face_up": True, "resting": True, "warded": True}
    assert card(position, 0, 0) == resting


def test_attack_history_outlasts_a_lost_level():
    position = duel("druid", "fire2", ".", rival="pyromancer", rival_energy=5)
    position = play(position, Attack(0, None), own("scorch", 0))
    assert position.state.players[0].field[0] == Card("fire", 1, face_up=True, attacked_on=1)


def test_inferno_destroys_a_card_of_any_level_and_takes_its_essence_once_a_match():
    position = play(duel("pyromancer", ".", "light3 plant"), enemy("inferno", 0))
    assert (fields(position)[1], side(position, 1)["graveyard"]) == (". plant", ["light"] * 4)
    assert side(position, 0)["essences"] == ["light"]
    assert "used up" in refusal(play(position, PASS, PASS), enemy("inferno", 1))
