"""What fills an essence, under each value of the room option."""

import pytest

from games.catalog import latest
from games.elemental.actions import Attack
from games.elemental.rules import VERSION_1
from games.interface import Audience, Entrant, Lineup, Result
from games.position import Position
from tests.games.elemental.drawing import CLASSIC, GAME, SEED, event_types, play, side, table


def essences(position):
    return side(position, 0)["essences"], side(position, 1)["essences"]


@pytest.mark.parametrize("victim", ["plant", "(plant)", "plant2"])
def test_destroying_a_card_fills_the_attackers_essence_of_that_cards_element(victim):
    position = play(table("fire2", victim), Attack(0, 0))
    assert essences(position) == (["plant"], [])
    assert event_types(position) == ["attack", "essence_filled", "turn_changed"]
    filled = position.events_for(Audience.SPECTATOR)[1]
    assert filled == {"type": "essence_filled", "seat": 0, "element": "plant"}


@pytest.mark.parametrize("defender", ["water", "light"])
def test_a_fight_that_the_attacker_does_not_win_fills_nothing(defender):
    assert essences(play(table("fire", defender), Attack(0, 0))) == ([], [])


def test_the_sixth_essence_from_a_fight_wins():
    position = table("fire | essences fire water light shadow spirit", "(plant) light")
    assert play(position, Attack(0, 0)).result == Result((0,), "essences")


@pytest.mark.parametrize("classic", [CLASSIC, VERSION_1])
def test_under_the_classic_rule_only_a_direct_attack_fills_an_essence(classic):
    position = table("fire", "plant | idle 2", rules=classic)
    assert "fills" not in position.view(0)["forecast"][0]
    position = play(position, Attack(0, 0))
    assert essences(position) == ([], [])
    assert essences(play(position, Attack(0))) == (["fire"], [])


def test_the_forecast_names_an_essence_only_if_the_attack_would_fill_it():
    position = table("fire2 | essences light", "plant light water (shadow)")
    assert [fight.get("fills") for fight in position.view(0)["forecast"]] == ["plant", None, None]


@pytest.mark.parametrize("name", ["elemental", "heroes"])
@pytest.mark.parametrize(
    ("options", "rule"),
    [({"essences": "classic"}, "classic"), ({"essences": "spoils"}, "spoils"), ({}, "spoils")],
)
def test_the_rooms_option_decides_and_a_room_without_it_has_the_default(name, options, rule):
    game = latest(name)
    setup = game.setup(Lineup([Entrant(), Entrant()], options))
    assert Position.deal(game, SEED, setup).view(Audience.SPECTATOR)["essences_rule"] == rule


def test_a_setup_with_an_unknown_rule_is_refused():
    with pytest.raises(ValueError, match="essences"):
        GAME.start(SEED, {"essences": "all"})
