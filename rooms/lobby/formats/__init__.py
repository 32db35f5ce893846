"""A format decides how a room goes from one match to the next. Each has one module."""

from functools import cache
from typing import Any

from games.interface import Game
from rooms.lobby.formats.base import Format
from rooms.lobby.formats.level import LevelFormat
from rooms.lobby.formats.open_table import OpenTableFormat
from rooms.lobby.formats.rematch import RematchFormat


@cache
def format_of(game: Game[Any]) -> Format:
    if game.open_table:
        return OpenTableFormat()
    return LevelFormat() if game.levels() else RematchFormat()
