from tests.games.warbands.table import Table, creature, spell

RAIN = spell("Rain", "Deal 1 damage to all creatures.")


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
