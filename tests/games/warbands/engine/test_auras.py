from tests.games.warbands.table import Table, creature, spell

LINES = (
    creature("Alpha", 2, 2, "Your other Beasts have +1 attack and Haste.", "Beast"),
    creature("Cat", 1, 1, tags="Beast"),
    creature("Lion", 3, 3, tags="Beast"),
    spell("Doom", "Destroy a creature."),
    spell("Hush", "Silence a creature."),
    spell("Lure", "Take control of a creature."),
)


def pack():
    return Table(*LINES, mine=["Alpha", "Pebble"], theirs=["Lion"]).play("Cat")


def test_an_aura_reaches_those_that_it_names_as_they_come():
    table = pack()
    assert (table.field(0), table.field(1)) == (
        ["Alpha 2/2", "Pebble 0/1", "Cat 2/1"],
        ["Lion 3/3"],
    )
    assert table.item("Cat")["can_attack"]
    assert table.play("Lure", "Lion").item("Lion")["attack"] == 4


def test_it_ends_when_its_creature_dies_or_is_silenced():
    for end in ("Doom", "Hush"):
        cat = pack().play(end, "Alpha").item("Cat")
        assert (cat["attack"], cat["keywords"], cat["can_attack"]) == (1, [], False)


def test_it_changes_sides_with_its_creature_and_still_applies_to_the_silenced():
    assert pack().play("Hush", "Cat").item("Cat")["attack"] == 2
    table = pack().end().play("Lure", "Alpha")
    assert (table.item("Cat")["attack"], table.item("Lion")["attack"]) == (1, 4)
