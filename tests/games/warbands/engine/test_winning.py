import pytest

from games.interface import Result
from tests.games.warbands.table import Table, creature, spell


@pytest.mark.parametrize(
    ("whom", "winners"), [("the enemy hero", (0,)), ("your hero", (1,)), ("all characters", ())]
)
def test_a_hero_at_zero_loses_and_both_at_once_draw(whom, winners):
    table = Table(spell("Blast", f"Deal 30 damage to {whom}.")).play("Blast")
    assert table.position.result == Result(winners, "life")


def test_a_hero_that_is_healed_before_the_queue_is_empty_lives():
    table = Table(
        creature("Monk", 1, 1, "On death: you gain 2 life."),
        spell("Blast", "Deal 31 damage to all enemies."),
        theirs=["Monk"],
    ).play("Blast")
    assert (table.position.result, table.lives) == (None, [30, 1])


@pytest.mark.parametrize(("damage", "winners"), [(1, (1,)), (0, ())])
def test_the_higher_life_wins_after_100_turns(damage, winners):
    table = Table()
    table.state.turn_number, table.state.mover.damage = 99, damage
    assert table.end().position.result is None
    assert table.end().position.result == Result(winners, "turn_limit")
