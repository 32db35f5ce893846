"""The games that this server knows."""

from collections.abc import Collection
from itertools import product
from typing import Any

import msgspec

from games import declaration
from games.campaign.game import Campaign
from games.elemental.game import Elemental
from games.heroes.game import Heroes
from games.interface import Game, Json, Level
from games.jinhua.game import Jinhua
from games.version_1 import VERSIONS_1, versions_of
from games.warbands.game import Warbands
from games.warbands_tutorial.game import WarbandsTutorial

DEFAULT_GAME = Elemental.name
CAMPAIGN = Campaign.name  # the levels that are meant where no game is named
TUTORIAL = WarbandsTutorial.name

GAMES: dict[str, Game[Any]] = {}  # those that rooms can be made for, in their latest versions
_VERSIONS: dict[tuple[str, int], Game[Any]] = {}
_LATEST: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    """A rule change adds a version and keeps the old one, for stored matches."""
    declaration.check(game)
    if (game.name, game.rules_version) in _VERSIONS:
        raise ValueError(f"there already is a version {game.rules_version} of {game.name}")
    # Every page asks these, so they must fail now or never.
    msgspec.json.encode(describe(game))
    for values in product(*game.choices.values()):
        if game.ante(dict(zip(game.choices, values, strict=True))) and game.reviews:
            raise ValueError("a game for coins cannot have `reviews`")
    _VERSIONS[game.name, game.rules_version] = game
    if game.rules_version >= _LATEST.get(game.name, game).rules_version:
        _LATEST[game.name] = game
        if not game.levels():
            GAMES[game.name] = game


def register_plug_in(game: Game[Any]) -> None:
    for version in versions_of(game):
        register(version)


def latest(name: str) -> Game[Any]:
    return _LATEST[name]


def rules(name: str, version: int) -> Game[Any]:
    """The rules that a stored match was played by."""
    return _VERSIONS[name, version]


def names() -> list[str]:
    """Those with levels too."""
    return list(_LATEST)


def with_levels() -> dict[str, Game[Any]]:
    return {name: game for name, game in _LATEST.items() if name not in GAMES}


def is_offered(name: str, withheld: Collection[str]) -> bool:
    game = _LATEST.get(name)
    return name not in withheld and not (game and game.offered_with in withheld)


def versions() -> list[tuple[str, int]]:
    return list(_VERSIONS)


def level_of(game: Game[Any], number: object) -> Level | None:
    return next((level for level in game.levels() if level.number == number), None)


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
        "turn_seconds": game.turn_seconds,
        "uses_decks": game.uses_decks,
        "reviews": game.reviews,
        "choices": game.choices,
        "heroes": game.heroes(),
    }


_SHIPPED = (Elemental(), Heroes(), Jinhua(), Warbands(), WarbandsTutorial(), Campaign())
for _game in (*_SHIPPED, *VERSIONS_1):
    register(_game)
