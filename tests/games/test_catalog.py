import pytest

from games.catalog import DEFAULT_GAME, GAMES, rules, versions
from games.kit import check


def test_the_default_game_is_elemental():
    assert GAMES[DEFAULT_GAME].name == "elemental"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_stored_match_finds_its_rules(game):
    assert rules(game.name, game.rules_version) is game


@pytest.mark.parametrize(("name", "version"), versions())
def test_every_game_keeps_the_promises_of_the_interface(name, version):
    check(rules(name, version))
