"""Bots can take any seat, and stand in for a player who is late."""

from random import Random

from games.interface import BOT_LEVELS
from games.kit.match import Match, require

LONGEST_TURN = 200  # in actions


def bots_play_whole_turns(match: Match) -> None:
    chance = Random(match.seed)
    for start in match.sample():
        level, seat = chance.choice(BOT_LEVELS), match.game.turn(start.state)
        position = start
        with match.at(start.ply):
            while position.turn == seat and position.turn_began == start.turn_began:
                require(position.ply - start.ply < LONGEST_TURN, f"The {level} bot never stops.")
                action = match.game.bot_move(position.sight(seat), level, chance, lambda: False)
                require(action in position.prompt(seat), f"The {level} bot chose {action}.")
                position = position.after(seat, action)
