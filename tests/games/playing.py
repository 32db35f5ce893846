"""Seeded matches of any game, with every seat filled and the default options."""

from functools import cache
from random import Random

from games.catalog import default_options
from games.interface import Entrant, Lineup
from games.kit import playing
from games.kit.match import Match
from games.kit.playing import seed_of

__all__ = ["deal", "random_match", "seed_of"]


def dealt_match(game, number):
    options = default_options(game)
    entrants = [Entrant(coins=200 * game.ante(options))] * game.seats
    match = Match(game, seed_of(number), Lineup(entrants, options))
    playing.deal(match)
    return match


def deal(game, number=0):
    return dealt_match(game, number).positions[0]


@cache
def random_match(game, number):
    """Every position of a match from the deal on, and the (seat, action) entries between them."""
    match = dealt_match(game, number)
    playing.play(match, Random(number))
    return match.positions, match.log
