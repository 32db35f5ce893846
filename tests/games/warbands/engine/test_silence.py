from tests.games.warbands.table import Table, creature, spell

LINES = (
    creature("Troll", 2, 3, "Guard, Shield. On death: you lose 5 life."),
    spell("Hush", "Silence a creature."),
    spell("Doom", "Destroy a creature."),
    spell("Bless", "Give a creature +3/+3 and Lethal, then freeze it."),
)


def test_it_removes_keywords_abilities_gifts_and_freezing():
    table = Table(*LINES, mine=["Troll"]).play("Bless", "Troll").play("Hush", "Troll")
    troll = table.item("Troll")
    assert (table.field(0), troll["keywords"], troll["can_attack"]) == (["Troll 2/3"], [], True)
    assert table.play("Bless", "Troll").item("Troll")["keywords"] == ["lethal"]
    assert table.play("Doom", "Troll").lives == [30, 30]


def test_damage_stays_but_leaves_one_life():
    for damage, life in ((1, 2), (5, 1)):
        table = Table(*LINES, mine=["Troll"]).play("Bless", "Troll")
        table.state.mover.field[0].damage = damage
        assert table.play("Hush", "Troll").item("Troll")["life"] == life
