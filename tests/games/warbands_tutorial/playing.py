from random import Random

from games.catalog import latest
from games.interface import Lineup
from games.position import Position, read_move

GAME = latest("warbands_tutorial")
NUMBERS = [level.number for level in GAME.levels()]


def setup_of(number):
    return GAME.setup(Lineup((), {"level": number}))


def begin(number, seed=0):
    return Position.deal(GAME, Random(seed).randbytes(32), setup_of(number))


def hint_in(position):
    return position.view(0)["level"]["hint"]


def follow(position):
    return position.after(0, read_move(GAME, hint_in(position)["action"]))


def bot_plays(position, chance):
    while position.turn == 1:
        position = position.after(1, GAME.bot_move(position.sight(1), "easy", chance, bool))
    return position
