"""What runs in the bots' own processes. It must not need Django."""

from random import Random
from time import monotonic
from typing import Any

from games.interface import Action, Game, HasTime, Sight


class BotFailedError(Exception):
    """The fault is in the game's code, not in the process that ran it."""


def think(rules: type[Game[Any]], sight: Sight, seconds: float, at_latest: float) -> Action:
    stop_at = min(monotonic() + seconds, at_latest)
    return choose(rules(), sight, "hard", Random(), lambda: monotonic() < stop_at)


def choose(game: Game[Any], sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
    try:
        action = game.bot_move(sight, level, chance, has_time)
    except Exception as error:
        raise BotFailedError from error
    if action not in sight.prompt:
        raise BotFailedError(f"{action} is not in the prompt.")
    return action
