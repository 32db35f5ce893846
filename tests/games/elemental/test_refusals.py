import pytest

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.position import IllegalActionError
from tests.games.elemental.drawing import PASS, refusal, table

FULL = "fire fire fire water water water"


@pytest.mark.parametrize(
    ("first", "second", "action", "cause"),
    [
        (".", ".", PlaceCard(4, 0), "no such card in your hand"),
        (".", ".", PlaceCard(-1, 0), "no such card in your hand"),
        (".", ".", PlaceCard(0, 6), "no such slot"),
        (".", ".", PlaceCard(0, -1), "no such slot"),
        ("fire", ".", PlaceCard(0, 0), "slot is taken"),
        (FULL, ".", PlaceCard(0, 0), "field is full"),
        (FULL, ".", Fuse(3, -1), "no such slot"),
        (FULL, ".", Fuse(6, 3), "no such slot"),
        ("fire", ".", Fuse(0, 0), "with itself"),
        ("fire", ".", Fuse(0, 1), "empty slot"),
        ("fire water", ".", Fuse(0, 1), "same element"),
        ("fire fire2", ".", Fuse(0, 1), "same level"),
        ("fire3 fire3", ".", Fuse(0, 1), "Level 3 is the highest"),
        (FULL, FULL, Attack(-1, 0), "no such slot"),
        (FULL, FULL, Attack(0, -1), "no such slot"),
        (FULL, FULL, Attack(0, 10**30), "no such slot"),
        ("fire", "water", Attack(1, 0), "You have no card in that slot"),
        ("fire", "water", Attack(0, 1), "opponent has no card in that slot"),
        ("fire", "water", Attack(0), "Choose a target"),
        ("fire", ".", Attack(0, 0), "Attack directly"),
        (FULL, ".", Discard(-1), "no such slot"),
        ("fire fire fire water water", ".", Discard(0), "all six"),
        ("fire | idle 2", ".", PASS, "must attack"),
        ("fire | idle 2", ".", PlaceCard(0, 1), "must attack"),
        ("fire fire | idle 2", ".", Fuse(0, 1), "must attack"),
        (f"{FULL} | idle 2", ".", Discard(0), "must attack"),
        ("fire | idle 2", "water", Attack(0), "Choose a target"),
    ],
)
def test_a_refusal_names_its_cause(first, second, action, cause):
    assert cause in refusal(table(first, second), action)


def test_the_waiting_player_is_told_to_wait():
    with pytest.raises(IllegalActionError, match="not your turn"):
        table().after(1, PASS)
