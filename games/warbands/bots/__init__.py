"""Bots that play any set from their own seat's sight: docs/games/warbands-bots.md."""

from random import Random

from games.interface import Action, HasTime, Sight
from games.warbands.bots import easy, hard, mulligan, normal
from games.warbands.bots.guess import guess


def choose(sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
    if len(sight.prompt) == 1:
        return sight.prompt[0]
    if sight.view["phase"] == "mulligan":
        return mulligan.choose(sight, level)
    state = guess(sight, chance.randbytes(32))
    if level == "easy":
        return easy.choose(state, sight.prompt, chance)
    if level == "hard" and has_time():
        return hard.choose(state, sight.prompt, has_time)
    return normal.choose(state, sight.prompt)
