import pytest

from tests.games.warbands.table import Table, creature, spell

FIELDS = {"mine": ["Cat", "Ghoul"], "theirs": ["Ox"]}
CREATURES = (
    creature("Cat", 1, 3, tags="Beast"),
    creature("Ghoul", 2, 3, tags="Undead"),
    creature("Ox", 4, 3, "Guard", "Beast"),
)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("a character", ["Cat", "Ghoul", "Ox", 0, 1]),
        ("an enemy", ["Ox", 1]),
        ("a friendly creature", ["Cat", "Ghoul"]),
        ("a Beast", ["Cat", "Ox"]),
        ("a non-Beast creature", ["Ghoul"]),
        ("a damaged character", ["Cat", 1]),
        ("an undamaged creature", ["Ghoul", "Ox"]),
        ("a creature with 2 or less attack", ["Cat", "Ghoul"]),
        ("a creature with 2 or more attack", ["Ghoul", "Ox"]),
        ("a creature with Guard", ["Ox"]),
        ("an enemy Undead", []),
    ],
)
def test_the_prompt_offers_the_kind_and_a_spell_with_none_cannot_be_played(words, expected):
    table = Table(*CREATURES, spell("Dart", f"Deal 1 damage to {words}."), **FIELDS)
    table.state.mover.field[0].damage = table.state.players[1].damage = 1
    assert table.targets("Dart") == expected


def test_a_creature_with_no_target_is_played_and_only_that_effect_is_skipped():
    table = Table(creature("Imp", 1, 1, "On play: deal 1 damage to a creature and draw a card."))
    assert table.targets("Imp") == [None]
    assert (table.play("Imp").field(0), table.player(0)["hand_count"]) == (["Imp 1/1"], 1)


def test_it_means_the_latest_targets_and_does_nothing_once_they_are_gone():
    text = "Deal 1 damage to all enemy creatures, then give them +1 attack and freeze them."
    table = Table(*CREATURES, spell("Hail", text), theirs=["Pebble", "Ox"]).play("Hail")
    assert table.told("give", "freeze") == [("give", "Ox"), ("freeze", "Ox")]


def test_other_leaves_out_the_creature_itself():
    imp = creature("Imp", 1, 1, "On play: deal 1 damage to all other creatures.")
    assert Table(imp, *CREATURES, mine=["Cat"]).play("Imp").field(0) == ["Cat 1/2", "Imp 1/1"]


def test_a_random_target_comes_from_the_seed_and_each_pick_is_new():
    def picks(seed):
        twice = spell("Dice", "Deal 1 damage to a random creature. " * 2)
        table = Table(*CREATURES, twice, **FIELDS, seed=bytes([seed] * 32)).play("Dice")
        return tuple(name for _, name in table.told("damage"))

    assert picks(1) == picks(1)
    assert len({picks(seed) for seed in range(60)}) == 9
