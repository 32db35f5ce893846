import pytest

from games.elemental.actions import Attack, Fuse
from games.heroes.actions import UseSkill
from games.shuffle import shuffled
from tests.games.elemental.drawing import PASS, SEED, fields, play, side
from tests.games.heroes.drawing import card, duel, enemy, own, targets


@pytest.mark.parametrize(
    ("mine", "theirs", "after"),
    [
        ("fire", "light", ("fire", ".")),
        ("fire", "water", ("fire", "water")),
        ("fire", "plant2", ("fire", ".")),
        ("fire", "water2 light", (".", "water2 light")),
        ("fire3", "water light3", ("fire3", ". light3")),
        ("fire2", "water", ("fire2", ".")),
        ("fire3", "light3", ("fire3", ".")),
    ],
)
def test_reading_books_adds_a_level_in_combat(mine, theirs, after):
    position = play(duel("scholar", mine, theirs), own("reading_books", 0), Attack(0, 0))
    assert fields(position) == after


def test_the_bonus_shows_and_ends_with_the_turn():
    position = play(duel("scholar", "(fire)", "water"), own("reading_books", 0))
    assert card(position, 0, 0) == {"face_up": False, "bonus": 1}
    position = play(position, PASS)
    assert card(position, 0, 0) == {"face_up": False}
    assert fields(play(position, Attack(0, 0))) == (".", "water")


def test_rest_fusion_and_the_graveyard_use_the_real_level():
    position = play(duel("scholar", "fire2 fire2", "water3 light2"), own("reading_books", 0))
    assert not card(play(position, Attack(0, 1)), 0, 0)["resting"]
    assert fields(play(position, Fuse(1, 0)))[0] == "fire3"
    assert side(play(position, Attack(0, 0)), 0)["graveyard"] == ["fire", "fire"]


def test_research_shuffles_the_hand_under_the_deck_as_the_docs_say():
    position = duel("scholar", ". | hand fire fire plant water | deck light shadow spirit")
    cards = ["light", "shadow", "spirit", "fire", "fire", "plant", "water"]
    order = shuffled(cards, SEED, "deck/0/1")
    position = play(position, UseSkill("research"))
    assert (side(position, 0)["hand"], position.state.players[0].deck) == (order[:4], order[4:])
    assert position.events_for(0)[1] == {"type": "hand_redrawn", "seat": 0, "hand": order[:4]}
    assert position.events_for(1)[1] == {"type": "hand_redrawn", "seat": 0}


def test_research_may_reveal_an_enemy_card():
    position = duel("scholar", "fire", "(water) (light)")
    assert targets(position, "research") == [None, (1, 0), (1, 1)]
    assert fields(play(position, enemy("research", 1)))[1] == "(water) light"


def test_transmute_replaces_a_card_with_its_owners_top_card():
    position = play(duel("scholar", ".", ". shadow2 | deck fire water"), enemy("transmute", 1))
    assert fields(position)[1] == ". (fire)"
    assert side(position, 1)["graveyard"] == ["shadow", "shadow"]
    assert (side(position, 0)["essences"], side(position, 1)["essences"]) == (["shadow"], [])
    summoned = {"type": "card_summoned", "seat": 1, "position": 1}
    assert position.events_for(0)[-1] == summoned
    assert position.events_for(1)[-1] == summoned | {"element": "fire"}


def test_a_destroyed_card_reaches_the_graveyard_before_the_draw():
    position = play(duel("scholar", "light2 | deck"), own("transmute", 0))
    assert fields(position)[0] == "(light)"
    assert (side(position, 0)["graveyard"], side(position, 0)["deck_count"]) == ([], 1)
