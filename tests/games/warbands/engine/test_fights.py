import pytest

from games.position import IllegalActionError
from tests.games.warbands.table import Table, creature

BEAR, WOLF = creature("Bear", 3, 4), creature("Wolf", 2, 3)


def test_creatures_hit_each_other_at_once_and_damage_stays():
    table = Table(BEAR, WOLF, mine=["Bear"], theirs=["Wolf"]).attack("Bear", "Wolf").end(2)
    assert (table.field(0), table.field(1)) == (["Bear 3/2"], [])
    assert table.player(1)["graveyard"] == ["Wolf"]


def test_a_hero_does_not_hit_back_and_a_creature_attacks_once():
    table = Table(BEAR, mine=["Bear"]).attack("Bear", 1)
    assert (table.lives, table.field(0)) == ([30, 27], ["Bear 3/4"])
    with pytest.raises(IllegalActionError, match="already attacked"):
        table.attack("Bear", 1)
    assert table.end(2).attack("Bear", 1).lives == [30, 24]


def test_a_newcomer_and_a_creature_with_no_attack_cannot_attack():
    table = Table(BEAR, mine=["Pebble"]).play("Bear")
    assert [item["can_attack"] for item in table.player(0)["field"]] == [False, False]
    assert [item["can_attack"] for item in table.end(2).player(0)["field"]] == [False, True]


def test_on_attack_comes_first_and_can_change_the_fight():
    boar = creature("Boar", 1, 5, "On attack: gain +2 attack.")
    table = Table(boar, WOLF, mine=["Boar"], theirs=["Wolf"]).attack("Boar", "Wolf")
    assert (table.field(0), table.field(1)) == (["Boar 3/3"], [])


@pytest.mark.parametrize("removal", ["destroy", "take control of"])
def test_there_is_no_fight_if_the_target_has_left_its_side_and_the_attack_is_spent(removal):
    witch = creature("Witch", 1, 1, f"On attack: {removal} a random enemy creature.")
    table = Table(witch, WOLF, mine=["Witch"], theirs=["Wolf"]).attack("Witch", "Wolf")
    assert (table.told("damage"), table.item("Witch")["can_attack"]) == ([], False)
