from games.position import Timeout
from games.warbands.actions import EndTurn, Mulligan
from tests.games.warbands.printing import card_set
from tests.games.warbands.table import Table, creature, dealt, spell


def test_energy_grows_to_ten_and_the_second_player_has_one_more_once():
    position = dealt(card_set(creature("Ant", 1, 1))).after(0, Mulligan()).after(1, Mulligan())
    energies = []
    for _ in range(24):
        energies.append(position.view(0)["players"][position.turn]["energy"])
        position = position.after(position.turn, EndTurn())
    assert energies[0::2] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]
    assert energies[1::2] == [2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]


def test_turn_start_abilities_happen_to_the_end_before_the_draw():
    table = Table(
        creature("Cock", 1, 5, "Turn start: deal 1 damage to this. When damaged: you lose 1 life."),
        theirs=["Cock"],
    )
    assert [kind for kind, _ in table.end().told("ability", "draw")] == ["ability"] * 2 + ["draw"]
    assert table.end().abilities == []


def test_turn_end_abilities_happen_while_this_turns_gifts_last_even_after_a_timeout():
    table = Table(
        creature("Owl", 1, 3, "Turn end: deal 1 damage to all creatures with 3 or more attack."),
        spell("Rage", "Give a creature +2 attack and Guard this turn."),
        mine=["Owl"],
    ).play("Rage", "Owl")
    assert (table.field(0), table.item("Owl")["keywords"]) == (["Owl 3/3"], ["guard"])
    table.do(Timeout())
    assert (table.field(0), table.item("Owl")["keywords"]) == (["Owl 1/2"], [])


def test_each_skill_works_once_a_turn():
    table = Table(
        spell("Jab", "Deal 1 damage to the enemy hero.", 2, "skill"),
        spell("Nap", "You gain 1 life.", 0, "skill"),
    ).use("Jab")
    assert [getattr(action, "skill", None) for action in table.position.prompt(0)] == ["Nap", None]
    assert (table.lives, table.player(0)["energy"], table.player(0)["graveyard"]) == (
        [30, 29],
        8,
        [],
    )
    assert table.end(2).use("Jab").lives == [30, 28]


def test_gained_energy_stops_at_ten_and_is_for_this_turn():
    table = Table(spell("Surge", "Gain 5 energy.", 2))
    table.state.mover.energy_limit = 2
    assert table.play("Surge").player(0)["energy"] == 10
    assert table.end(2).player(0)["energy"] == 3
