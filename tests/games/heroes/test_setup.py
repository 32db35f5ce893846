import pytest

from games.catalog import GAMES
from games.interface import Audience, Entrant, Lineup
from games.position import Position
from tests.games.elemental.drawing import SEED
from tests.games.playing import deal


def test_the_heroes_are_public_and_the_scholar_is_the_default():
    game = GAMES["heroes"]
    setup = game.setup(Lineup([Entrant("druid"), Entrant()], {}))
    players = Position.deal(game, SEED, setup).view(Audience.SPECTATOR)["players"]
    assert [player["hero"] for player in players] == ["druid", "scholar"]
    assert [skill["cost"] for skill in players[0]["skills"]] == [1, 3, 4]


def test_a_seed_deals_the_same_cards_as_in_elemental():
    assert deal(GAMES["heroes"]).state.players == deal(GAMES["elemental"]).state.players


def test_an_unknown_hero_is_refused():
    with pytest.raises(ValueError, match="no hero named 'tidecaller'"):
        GAMES["heroes"].start(SEED, {"heroes": ["druid", "tidecaller"]})
