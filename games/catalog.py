"""The games that this server knows."""

import re
from itertools import product
from typing import Any

import msgspec

from games.campaign.game import Campaign
from games.elemental.game import Elemental
from games.heroes.game import Heroes
from games.interface import MOST_SEATS, Game, Json
from games.jinhua.game import Jinhua
from games.position import SERVER_ACTIONS

DEFAULT_GAME = Elemental.name
CAMPAIGN = "campaign"

GAMES: dict[str, Game[Any]] = {}  # those that rooms can be made for, in their latest versions
_VERSIONS: dict[tuple[str, int], Game[Any]] = {}
_LATEST: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    """A rule change adds a version and keeps the old one, for stored matches."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", game.name):
        raise ValueError("its name must be 1 to 40 small letters, digits or underscores")
    if not 2 <= game.seats <= MOST_SEATS:
        raise ValueError(f"it must have 2 to {MOST_SEATS} seats")
    if (game.name, game.rules_version) in _VERSIONS:
        raise ValueError(f"there already is a version {game.rules_version} of {game.name}")
    tags = [kind.__struct_config__.tag for kind in (*game.actions, *SERVER_ACTIONS)]
    if len(set(tags)) < len(tags):
        raise ValueError("each action needs a tag of its own, and none of the server's")
    # Every page asks these, so they must fail now or never.
    msgspec.json.encode(describe(game))
    for values in product(*game.choices.values()):
        game.ante(dict(zip(game.choices, values, strict=True)))
    _VERSIONS[game.name, game.rules_version] = game
    if game.rules_version >= _LATEST.get(game.name, game).rules_version:
        _LATEST[game.name] = game
        if not game.levels():
            GAMES[game.name] = game


def latest(name: str) -> Game[Any]:
    return _LATEST[name]


def rules(name: str, version: int) -> Game[Any]:
    """The rules that a stored match was played by."""
    return _VERSIONS[name, version]


def names() -> list[str]:
    """The campaign too."""
    return list(_LATEST)


def versions() -> list[tuple[str, int]]:
    return list(_VERSIONS)


def default_options(game: Game[Any]) -> Json:
    return {name: values[0] for name, values in game.choices.items()}


def describe(game: Game[Any]) -> Json:
    return {
        "name": game.name,
        "title": game.title,
        "seats": game.seats,
        "open_table": game.open_table,
        "rated": game.rated,
        "for_coins": game.ante(default_options(game)) > 0,
        "choices": game.choices,
        "heroes": game.heroes(),
    }


for _game in (Elemental(), Heroes(), Jinhua(), Campaign()):
    register(_game)
