"""What runs in the bots' own processes. It must not need Django."""

import multiprocessing
import os
import signal
import threading
from random import Random
from time import monotonic

from games import catalog
from games.interface import Action, Sight


def begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to answer
    if hasattr(os, "nice"):
        os.nice(15)  # people's moves come first
    threading.Thread(target=_end_with_parent, daemon=True).start()


def think(
    game: str, version: int, sight: Sight, level: str, seconds: float, at_latest: float
) -> Action:
    stop_at = min(monotonic() + seconds, at_latest)
    rules = catalog.rules(game, version)
    return rules.bot_move(sight, level, Random(), lambda: monotonic() < stop_at)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
