import pytest

from tests.games.warbands.table import Table, creature, spell

LINES = (
    creature("Cat", 1, 2, tags="Beast"),
    creature("Imp", 1, 1, "On play: you lose 1 life."),
    spell("Call", "Summon a Cat."),
    spell("Cure", "Deal 1 damage to all enemies, then restore 1 life to them."),
    spell("Doom", "Destroy all enemy creatures with 0 or less attack."),
)
PLAYS = ("Cat", "Imp", "Call", "Cure", "Doom")


@pytest.mark.parametrize(
    ("trigger", "for_its_player", "for_the_other"),
    [
        ("When you play a card", PLAYS, ()),
        ("When you play a spell", ("Call", "Cure", "Doom"), ()),
        ("When you play a Beast", ("Cat",), ()),
        ("Whenever you summon a Beast", ("Cat", "Call"), ()),
        ("Whenever a creature is summoned", PLAYS[:3], PLAYS[:3]),
        ("Whenever an enemy creature dies", ("Cure", "Doom"), ()),
        ("Whenever a friendly character takes damage", ("Imp",), ("Cure",)),
        ("Whenever a character is healed", ("Cure",), ("Cure",)),
        ("When damaged", (), ("Cure",)),
    ],
)
def test_a_trigger_answers_what_it_names(trigger, for_its_player, for_the_other):
    lines = (*LINES, creature("Eye", 1, 9, f"{trigger}: draw a card."))

    def answered(mine, theirs):
        tables = {name: Table(*lines, mine=mine, theirs=["Pebble", *theirs]) for name in PLAYS}
        return tuple(name for name in PLAYS if "Eye" in tables[name].play(name).abilities)

    assert (answered(["Eye"], []), answered([], ["Eye"])) == (for_its_player, for_the_other)


def test_a_creature_does_not_answer_its_own_coming_and_it_is_whoever_came():
    text = "When you play a card: draw a card. Whenever you summon a creature, give it +1/+1."
    table = Table(*LINES, creature("Eye", 1, 1, text))
    assert table.play("Eye").abilities == []
    assert table.play("Cat").field(0) == ["Eye 1/1", "Cat 2/3"]


def test_on_play_happens_only_from_the_hand():
    table = Table(*LINES, spell("Rite", "Summon an Imp."))
    assert (table.play("Rite").lives, table.play("Imp").lives) == ([30, 30], [29, 30])
