import pytest

from games.elemental.actions import Attack, Fuse
from games.heroes.actions import UseSkill
from games.interface import Audience
from tests.games.elemental.drawing import PASS, event_types, fields, play, refusal, side
from tests.games.heroes.drawing import card, duel, enemy, own


def test_an_entangled_card_rests_for_its_owners_next_turn_only():
    position = play(duel("druid", "light", "fire"), enemy("entangle", 0), PASS)
    assert card(position, 1, 0)["resting"]
    assert "resting" in refusal(position, Attack(0, 0))
    position = play(position, PASS, PASS)
    assert Attack(0, 0) in position.prompt(1)


def test_a_face_down_card_shows_that_it_is_entangled_while_it_is_and_nothing_else():
    position = play(duel("druid", "light", "(fire)"), enemy("entangle", 0))
    for viewer in (0, Audience.SPECTATOR):
        assert card(position, 1, 0, viewer) == {"face_up": False, "entangled": True}
        assert card(play(position, PASS), 1, 0, viewer) == {"face_up": False, "entangled": True}
        assert card(play(position, PASS, PASS), 1, 0, viewer) == {"face_up": False}


def test_an_entangled_card_still_defends():
    position = play(duel("druid", "fire", "water"), enemy("entangle", 0), Attack(0, 0))
    assert fields(position) == (".", "water")


@pytest.mark.parametrize("move", [Fuse(1, 0), enemy("grow", 0)])
def test_fusion_and_grow_clear_entangle(move):
    position = duel("druid", ".", "fire fire", rival="druid", rival_energy=5)
    position = play(position, enemy("entangle", 0), PASS, move)
    assert card(position, 1, 0) == {
        "element": "fire",
        "level": 2,
        "face_up": True,
        "resting": False,
    }


def test_grow_fuses_with_a_hand_card_and_draws():
    position = play(duel("druid", "(plant) | hand fire plant light plant"), own("grow", 0))
    assert fields(position)[0] == "plant2"
    assert side(position, 0)["hand"] == ["fire", "light", "plant", "spirit"]
    grown = {"type": "grown", "seat": 0, "position": 0, "element": "plant", "level": 2}
    assert position.events_for(1)[-1] == grown
    assert position.events_for(0)[-1] == grown | {"card_index": 1, "drawn": "spirit"}
    assert Attack(0, None) in position.prompt(0)


def test_grow_needs_a_match_in_hand():
    position = duel("druid", "water | hand fire fire fire fire")
    assert refusal(position, own("grow", 0)) == "That skill needs a matching card in your hand."


def test_sprout_fills_the_lowest_empty_slot_in_secret():
    position = play(duel("druid", "fire . water | deck shadow light"), UseSkill("sprout"))
    assert fields(position)[0] == "fire (shadow) water"
    assert position.events_for(1)[-1] == {"type": "card_summoned", "seat": 0, "position": 1}


def test_sprout_refills_an_empty_deck():
    position = play(duel("druid", ". | deck | graveyard light light"), UseSkill("sprout"))
    assert fields(position)[0] == "(light)"
    assert event_types(position) == ["use_skill", "card_summoned", "deck_refilled"]


def test_sprout_needs_an_empty_slot():
    position = duel("druid", "fire " * 6)
    assert refusal(position, UseSkill("sprout")) == "That skill needs an empty slot on your field."
