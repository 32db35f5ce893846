import pytest

from games.position import IllegalActionError
from games.warbands.actions import Attack, Mulligan, PlayCard
from tests.games.warbands.table import Table, creature, spell

LINES = (
    creature("Ox", 2, 4),
    creature("Wall", 0, 4, "Guard"),
    creature("Spy", 1, 1, "Stealth"),
    creature("Giant", 9, 9, cost=10),
    spell("Doom", "Destroy an enemy creature."),
    spell("Mercy", "Destroy a damaged creature."),
    spell("Nap", "You gain 1 life.", 0, "skill"),
)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda t: t.do(Mulligan()), "only before the first turn"),
        (lambda t: t.do(PlayCard(1)), "not in your hand"),
        (lambda t: t.play("Pebble").play("Giant"), "enough energy"),
        (lambda t: t.play("Doom"), "needs a target"),
        (lambda t: t.play("Doom", "Spy"), "in Stealth"),
        (lambda t: t.play("Doom", "Ox"), "its text allows"),
        (lambda t: t.play("Mercy", "Ox"), "nothing that it could be aimed at"),
        (lambda t: t.play("Ox", 1), "needs no target"),
        (lambda t: t.use("Doom"), "no such skill"),
        (lambda t: t.use("Nap").use("Nap"), "already used"),
        (lambda t: t.attack("Ox", 1), "with Guard first"),
        (lambda t: t.attack("Ox", "Spy"), "in Stealth"),
        (lambda t: t.attack("Ox", 0), "Attack an enemy"),
        (lambda t: t.do(Attack(0, 1)), "Only a creature on your field"),
        (lambda t: t.attack("Spy", 0), "Only a creature on your field"),
    ],
)
def test_a_refusal_names_its_cause(attempt, reason):
    with pytest.raises(IllegalActionError, match=reason):
        attempt(Table(*LINES, mine=["Ox"], theirs=["Wall", "Spy"]))
