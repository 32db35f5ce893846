from tests.games.warbands.table import Table, creature, spell

LINES = creature("Ox", 2, 9), creature("Cat", 1, 9), spell("Ice", "Freeze a creature.")


def test_an_enemy_misses_its_next_turn_and_still_hits_back():
    table = Table(*LINES, mine=["Cat"], theirs=["Ox"]).play("Ice", "Ox")
    assert table.attack("Cat", "Ox").field(0) == ["Cat 1/7"]
    assert not table.end().item("Ox")["can_attack"]
    assert not table.end().item("Ox")["frozen"]
    assert table.end().item("Ox")["can_attack"]


def test_ones_own_creature_misses_this_turn_and_the_next():
    table = Table(*LINES, mine=["Ox"]).play("Ice", "Ox")
    ready = [table.item("Ox")["can_attack"], *(table.end(2).item("Ox")["can_attack"] for _ in "12")]
    assert ready == [False, False, True]
