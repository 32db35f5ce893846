"""The games that this server knows."""

from typing import Any

from games.elemental.game import Elemental
from games.interface import Game

DEFAULT_GAME = Elemental.name

# Oldest first. A rule change adds a version and keeps the old one, for stored matches.
_VERSIONS: tuple[Game[Any], ...] = (Elemental(),)

GAMES = {game.name: game for game in _VERSIONS}
_BY_VERSION = {(game.name, game.rules_version): game for game in _VERSIONS}


def rules(name: str, version: int) -> Game[Any]:
    """The rules that a stored match was played by."""
    return _BY_VERSION[name, version]
