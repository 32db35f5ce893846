"""Levels played through the interface, and a search of all that can happen in one."""

from random import Random

import msgspec

from games.catalog import latest
from games.interface import Entrant, Lineup
from games.kit.playing import seed_of
from games.position import Position, read_move
from tests.games.campaign.lines import LINES

GAME = latest("campaign")


def setup_of(number):
    return GAME.setup(Lineup([Entrant(), Entrant()], {"level": number}))


def begin(number, seed=0):
    return Position.deal(GAME, seed_of(seed), setup_of(number))


def level_view(position):
    return position.view(0)["level"]


def line_move(position):
    view, prompt = position.view(0), msgspec.to_builtins(position.prompt(0))
    return read_move(GAME, LINES[view["level"]["number"]](view, prompt))


def against_the_bot(position, seed=0):
    """Follows the level's line to the end of the match."""
    bot, chance = GAME.levels()[level_view(position)["number"] - 1].bot, Random(seed)
    while not position.result:
        if position.turn == 0:
            position = position.after(0, line_move(position))
        else:
            position = position.after(
                1, GAME.bot_move(position.sight(1), bot, chance, lambda: True)
            )
    return position


def endings(position, own_moves):
    """Every result that `own_moves(position)` can lead to, whatever the computer does."""
    if position.result:
        return {position.result}
    moves = own_moves(position) if position.turn == 0 else position.prompt(1)
    return set().union(*(endings(position.after(position.turn, m), own_moves) for m in moves))
