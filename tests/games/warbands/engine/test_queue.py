from games.interface import Result
from games.warbands.move import MOST_TOLD
from tests.games.warbands.table import Table, creature, spell

RAIN = spell("Rain", "Deal 1 damage to all creatures.")
LOOP = "When damaged: restore 1 life to this and deal 1 damage to this."


def test_those_set_off_together_go_by_the_moving_player_and_then_by_age():
    lines = [creature(name, 1, 1, "On death: draw a card.") for name in ("A", "B", "C")]
    eye = creature("Eye", 1, 9, "Whenever a friendly creature dies, draw a card.")
    table = Table(*lines, eye, RAIN, mine=["A"], theirs=["C", "Eye", "B"]).end().play("Rain")
    assert table.abilities == ["C", "Eye", "Eye", "B", "A"]


def test_a_played_cards_own_comes_first_and_what_it_sets_off_waits_its_turn():
    table = Table(
        creature("Imp", 1, 9, "On play: deal 1 damage to all other creatures."),
        creature("Hurt", 1, 9, "When damaged: draw a card."),
        creature("Eye", 1, 9, "When you play a card: draw a card."),
        mine=["Hurt", "Eye"],
    )
    assert table.play("Imp").abilities == ["Imp", "Eye", "Hurt"]


def test_the_dead_leave_after_each_effect_and_only_their_on_death_still_happens():
    table = Table(
        creature("Moth", 1, 1, "When damaged: you lose 9 life. On death: you lose 1 life."),
        spell("Trick", "Deal 1 damage to all creatures, then restore 5 life to all creatures."),
        theirs=["Moth"],
    ).play("Trick")
    assert (table.field(1), table.lives) == ([], [30, 29])


def test_a_turn_ends_after_200_actions_and_abilities_and_the_rest_is_dropped():
    table = Table(creature("Itch", 1, 5, LOOP), RAIN, mine=["Itch"]).play("Rain")
    assert len(table.abilities) == 199
    assert (table.told("turn_cut_short"), table.position.turn) == ([("turn_cut_short", None)], 1)
    assert table.end().abilities == []


def test_turns_that_spend_themselves_still_reach_the_end_in_a_frame_of_bounded_size():
    itch = creature(
        "Itch", 1, 5, f"Turn start: restore 1 life to this, deal 1 damage to it. {LOOP}"
    )
    table = Table(itch, mine=["Itch"], theirs=["Itch"]).end()
    assert table.position.result == Result((), "turn_limit")
    assert len(table.position.events) <= MOST_TOLD + 100


def test_a_few_abilities_that_each_do_very_much_spend_the_turn_too():
    text = (
        "When damaged: " + "restore 9 life to all creatures, deal 1 damage to all creatures. " * 4
    )
    table = Table(creature("Storm", 1, 9, text), RAIN, mine=["Storm"] * 6, theirs=["Storm"] * 6)
    assert (table.play("Rain").position.turn, len(table.abilities) < 50) == (1, True)
