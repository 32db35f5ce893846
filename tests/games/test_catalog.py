import pytest

from decks.shipped import core_set
from games.catalog import DEFAULT_GAME, GAMES, rules, versions
from games.interface import CardSource, Entrant, Lineup
from games.kit import check


def starter_decks(chance):
    decks = chance.sample(list(core_set().starter_decks.values()), 2)
    entrants = [Entrant(deck.hero, deck=deck.cards) for deck in decks]
    return Lineup(entrants, {}, card_set=CardSource("core", 1, core_set()))


def test_the_default_game_is_elemental():
    assert GAMES[DEFAULT_GAME].name == "elemental"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_stored_match_finds_its_rules(game):
    assert rules(game.name, game.rules_version) is game


@pytest.mark.parametrize(("name", "version"), versions())
def test_every_game_keeps_the_promises_of_the_interface(name, version):
    game = rules(name, version)
    if game.uses_decks:
        check(game, matches=1, lineup=starter_decks)
    else:
        check(game)
