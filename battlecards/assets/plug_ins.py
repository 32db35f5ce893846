"""What the plug-ins ship in static/<game>/, as docs/plug-in-boards.md describes it."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.core import checks
from django.template import Library
from django.templatetags.static import static

from battlecards.assets.files import own_files
from games import catalog

register = Library()
_TILES = ("tile.svg", "tile.webp", "tile.png", "tile.jpg")


class Board(NamedTuple):
    game: str
    scripts: list[str]
    has_styles: bool


@register.simple_tag
@cache
def plug_in_boards() -> list[Board]:
    files = own_files()
    return [
        Board(
            game,
            scripts=[
                name for name in files if name.startswith(f"{game}/") and name.endswith(".js")
            ],
            has_styles=f"{game}/board.css" in files,
        )
        for game in catalog.names()
        if f"{game}/board.js" in files
    ]


@register.simple_tag
def plug_in_tile(game: str) -> str:
    """The address of its picture for the home page, if it has one."""
    names = (f"{game}/{tile}" for tile in _TILES)
    return next((static(name) for name in names if name in own_files()), "")


def check_boards(**kwargs: Any) -> list[checks.CheckMessage]:
    """A board in the wrong folder would otherwise give way to the plain one without a word."""
    return [
        checks.Warning(
            f"No game uses the board {board}.",
            hint="Put it in static/NAME/, where NAME is the `name` of the game's class.",
            id="battlecards.W001",
        )
        for root in map(Path, settings.STATICFILES_DIRS[1:])
        if not any((root / game / "board.js").exists() for game in catalog.names())
        for board in root.rglob("board.js")
    ]
