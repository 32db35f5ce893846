import pytest

from games.elemental.cards import ELEMENTS, Card
from games.heroes.targets import ANY, ENEMY, OWN
from tests.games.elemental.drawing import event_types, play
from tests.games.heroes.drawing import card, duel, own, targets

MINE = "(fire) water light plant2 | idle 1"
THEIRS = "fire water light (shadow)"
EVERY_OWN, EVERY_ENEMY = ([(seat, slot) for slot in range(4)] for seat in (0, 1))


@pytest.mark.parametrize(
    ("hero", "skill", "expected"),
    [
        ("scholar", "reading_books", EVERY_OWN),
        ("scholar", "research", [None, *EVERY_ENEMY]),
        ("scholar", "transmute", [(0, 2), (1, 2)]),
        ("pyromancer", "flame_ward", [(0, 0), (0, 2), (0, 3)]),
        ("pyromancer", "scorch", [(1, 0), (1, 2)]),
        ("pyromancer", "inferno", [(0, 0), (0, 2), (0, 3), (1, 0), (1, 2)]),
        ("druid", "entangle", EVERY_ENEMY),
        ("druid", "grow", [(0, 0), (0, 1), (0, 2)]),
        ("druid", "sprout", [None]),
        ("shaman", "meditate", [None]),
        ("shaman", "hex", [(1, 2)]),
        ("shaman", "siphon", EVERY_OWN + EVERY_ENEMY),
    ],
)
def test_each_skill_is_offered_on_the_targets_of_the_rule_book(hero, skill, expected):
    assert targets(duel(hero, MINE, THEIRS), skill) == expected


def matches(rule, is_own):
    return [e for e in ELEMENTS if not rule.objection(Card(e, face_up=True), is_own=is_own)]


def test_rules_compose_in_any_order():
    one = ANY.only("fire", "plant", "water").optional().excluding("plant")
    assert one == ANY.excluding("plant").only("fire", "plant", "water").optional()
    assert matches(one, is_own=True) == matches(one, is_own=False) == ["fire", "water"]
    assert (one.required, ANY.required) == (False, True)


def test_a_narrowed_rule_keeps_its_side():
    assert matches(OWN.only("fire"), is_own=False) == matches(ENEMY.only("fire"), is_own=True) == []


def test_a_rule_that_names_elements_reveals_ones_own_card():
    position = play(duel("tidecaller", "(water)"), own("swell", 0))
    assert event_types(position) == ["use_skill", "revealed"]
    assert card(position, 0, 0)["element"] == "water"
