import pytest

from games.interface import Result
from games.position import IllegalActionError
from games.warbands.actions import EndTurn
from games.warbands.move import MOST_TOLD
from games.warbands.state import GRAVEYARD_SIZE
from tests.games.warbands.table import Table, creature, spell

RAIN = spell("Rain", "Deal 1 damage to all creatures.")
SCRATCH = "restore 1 life to this and deal 1 damage to this."
LOOP = f"When damaged: gain +1 attack, {SCRATCH}"
ITCH = creature("Itch", 0, 5, f"Turn start: {SCRATCH} {LOOP}")
CUT_SHORT = [("turn_cut_short", None)]


def test_a_turn_ends_after_200_actions_and_abilities_and_the_rest_is_dropped():
    table = Table(creature("Itch", 0, 5, LOOP), RAIN, mine=["Itch"]).play("Rain")
    assert (table.field(0), table.position.turn) == (["Itch 199/4"], 1)
    assert table.told("turn_cut_short") == CUT_SHORT
    assert len(table.position.events) == MOST_TOLD + 2  # and that the turn changed
    assert table.end().abilities == []


def test_a_turn_that_is_spent_as_it_begins_ends_by_itself():
    table = Table(ITCH, theirs=["Itch"]).end()
    assert (table.position.turn, table.state.turn_number) == (0, 3)
    assert (table.field(1), table.player(1)["hand_count"]) == (["Itch 199/4"], 0)


def test_the_second_such_turn_of_a_move_waits_for_its_player_and_the_match_still_ends():
    table = Table(ITCH, RAIN, mine=["Itch"], theirs=["Itch"]).end()
    assert (table.state.turn_number, table.position.prompt(0)) == (3, [EndTurn()])
    assert not table.player(0)["field"][0]["can_attack"]
    with pytest.raises(IllegalActionError, match="You can only end it"):
        table.play("Rain")
    table.state.turn_number = 97
    assert table.end(2).position.result == Result((), "turn_limit")


@pytest.mark.parametrize(
    "more",
    [
        "Freeze all creatures. " * 9,
        "Gain 0 mana. " * 16,
        "When an Elf is healed: gain Ward. " * 6,
    ],
    ids=["events", "effects that tell nothing", "abilities that never answer"],
)
def test_fewer_abilities_that_each_take_much_work_spend_the_turn_too(more):
    storm = creature("Storm", 0, 5, f"{LOOP} {more}")
    fields = {"mine": ["Storm"] * 6, "theirs": ["Storm"] * 6}
    table = Table(storm, RAIN, creature("Fay", 1, 1, tags="Elf"), **fields).play("Rain")
    assert table.told("turn_cut_short") == CUT_SHORT
    assert sum(each.attack for each in table.state.creatures) < 199


def test_a_graveyard_keeps_only_its_latest_cards():
    swarm = spell("Swarm", "Summon 99 1/1 Gnats and destroy all creatures. " * 6, cost=0)
    table = Table(swarm)
    for _ in range(6):
        table.play("Swarm")
    graveyard = table.player(0)["graveyard"]
    assert (len(graveyard), graveyard[-2:]) == (GRAVEYARD_SIZE, ["Gnat", "Swarm"])
