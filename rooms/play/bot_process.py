"""What runs in the bots' own processes. It must not need Django."""

import multiprocessing
import os
import signal
import threading
from random import Random
from time import monotonic
from typing import Any

from games.interface import Action, Game, HasTime, Sight


class BotFailedError(Exception):
    """The fault is in the game's code, not in the process that ran it."""


def begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to answer
    os.nice(15)  # people's moves come first
    threading.Thread(target=_end_with_parent, daemon=True).start()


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


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
