from games.warbands.actions import Attack
from tests.games.warbands.table import Table, creature, spell


def duel(mine, theirs, *more, attack=3):
    lines = creature("Mine", attack, 4, mine), creature("Theirs", 1, 2, theirs), *more
    return Table(*lines, mine=["Mine"], theirs=["Theirs", "Pebble"])


def attackable(table):
    return [action.target for action in table.position.prompt(0) if isinstance(action, Attack)]


def test_guard_draws_attacks_unless_it_is_in_stealth():
    table = duel("", "Guard")
    assert attackable(table) == [table.id("Theirs")]
    table = duel("", "Guard, Stealth")
    assert attackable(table) == [table.id("Pebble"), 1]


def test_haste_attacks_at_once_and_twin_strike_twice():
    table = Table(creature("Hawk", 2, 1, "Haste, Twin Strike")).play("Hawk")
    assert table.attack("Hawk", 1).attack("Hawk", 1).lives == [30, 26]
    assert attackable(table) == []


def test_a_shield_takes_the_next_damage_above_zero_which_is_then_not_dealt():
    table = duel("Lethal, Drain, Breakthrough, Shield", "Shield. When damaged: you lose 9 life.")
    table.state.mover.damage = 5
    table.attack("Mine", "Theirs")
    assert (table.field(0), table.field(1)[0], table.lives) == (
        ["Mine 3/4"],
        "Theirs 1/2",
        [25, 30],
    )
    assert table.item("Theirs")["keywords"] == []
    assert "shield" in duel("Shield", "").attack("Mine", "Pebble").item("Mine")["keywords"]


def test_stealth_hides_from_the_enemys_choice_but_not_from_all_and_ends_with_an_attack():
    spells = spell("Dart", "Deal 1 damage."), spell("Rain", "Deal 1 damage to all enemy creatures.")
    table = duel("Stealth", "Stealth", *spells)
    assert table.targets("Dart") == ["Mine", "Pebble", 0, 1]
    assert table.play("Rain").field(1) == ["Theirs 1/1"]
    assert table.attack("Mine", 1).item("Mine")["keywords"] == []


def test_lethal_kills_in_a_fight_on_either_side_but_not_a_hero_or_by_an_ability():
    assert duel("", "Lethal", attack=1).attack("Mine", "Theirs").field(0) == []
    assert duel("Lethal", "", attack=1).attack("Mine", "Theirs").field(1) == ["Pebble 0/1"]
    table = duel("Lethal. On attack: deal 1 damage to all enemy creatures.", "").attack("Mine", 1)
    assert (table.field(1), table.lives) == (["Theirs 1/1"], [30, 27])


def test_drain_heals_by_its_attack_and_only_when_it_attacks():
    table = duel("Drain", "Drain")
    for player in table.state.players:
        player.damage = 10
    assert table.attack("Mine", "Theirs").lives == [23, 20]


def test_breakthrough_passes_on_what_is_beyond_the_creatures_life():
    assert duel("Breakthrough", "", attack=5).attack("Mine", "Theirs").lives == [30, 27]
    assert duel("Breakthrough", "", attack=1).attack("Mine", "Theirs").lives == [30, 30]
