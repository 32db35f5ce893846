from tests.games.warbands.table import Table, creature, spell

OX = creature("Ox", 2, 4)


def test_life_changes_full_life_too_and_nothing_heals_above_that():
    table = Table(
        OX,
        spell("Feed", "Deal 3 damage to a creature and give it +1/+2."),
        spell("Cure", "Restore 9 life."),
        mine=["Ox"],
    )
    assert table.play("Feed", "Ox").field(0) == ["Ox 3/3"]
    assert table.play("Cure", "Ox").field(0) == ["Ox 3/6"]
    assert (table.play("Cure", 0).lives, table.told("heal")) == ([30, 30], [])


def test_attack_below_zero_counts_as_zero_and_is_remembered():
    spells = spell("Hex", "Give a creature -3 attack."), spell("Boon", "Give a creature +2 attack.")
    table = Table(OX, *spells, mine=["Ox"])
    assert table.play("Hex", "Ox").field(0) == ["Ox 0/4"]
    assert table.play("Boon", "Ox").field(0) == ["Ox 1/4"]


def test_losing_all_life_or_being_destroyed_kills_through_a_shield():
    for text in ("Give a creature -0/-4.", "Destroy a creature."):
        knight = creature("Knight", 2, 4, "Shield. On death: you lose 1 life.")
        table = Table(knight, spell("Doom", text), theirs=["Knight"]).play("Doom", "Knight")
        assert (table.field(1), table.lives) == ([], [30, 29])
