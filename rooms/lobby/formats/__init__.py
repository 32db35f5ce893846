"""A format decides how a room goes from one match to the next. Each has one module."""

from functools import cache
from typing import Any

from games.interface import Game
from rooms.lobby.formats.base import Format
from rooms.lobby.formats.level import LevelFormat
from rooms.lobby.formats.open_table import OpenTableFormat
from rooms.lobby.formats.pairing import PairingFormat
from rooms.lobby.formats.rematch import RematchFormat
from rooms.lobby.formats.retry import RetryFormat
from rooms.lobby.formats.series import SeriesFormat
from rooms.lobby.seating import Player, Seating


def format_of(room: Seating[Player]) -> Format:
    if room.pairing:
        return PairingFormat()
    if room.retry:
        return RetryFormat()
    return _format_for(room.game, room.options.best_of > 1)


@cache
def _format_for(game: Game[Any], is_series: bool) -> Format:
    if game.open_table:
        return OpenTableFormat()
    if game.levels():
        return LevelFormat()
    return SeriesFormat() if is_series else RematchFormat()
