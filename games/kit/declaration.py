"""What a game says of itself, and the setups that it accepts."""

from typing import Any

from games.interface import Game
from games.kit.match import GameFault, Match, require
from games.position import SERVER_ACTIONS

SERVER_TYPES = {kind.__struct_config__.tag for kind in SERVER_ACTIONS}
CALL_ARGUMENTS = {"ply", "match"}  # sent beside an action's fields
NONSENSE: tuple[object, ...] = (None, -1, "?", [], [None], {})


def the_class_is_complete(game: Game[Any]) -> None:
    for name in ("name", "title", "rules_version", "seats", "actions"):
        require(hasattr(game, name), f"The game has no `{name}`.")
    types = [kind.__struct_config__.tag for kind in game.actions]
    for kind, tag in zip(game.actions, types, strict=True):
        taken = tag in SERVER_TYPES or types.count(tag) > 1
        require(not taken, f"{kind.__name__} has the type {tag!r}, which is taken.")
        clashes = CALL_ARGUMENTS.intersection(kind.__struct_encode_fields__)
        require(not clashes, f"{kind.__name__} has fields that the protocol uses: {clashes}.")


def a_bad_setup_is_refused(match: Match) -> None:
    """`verify_match` deals from anybody's file, and expects only these errors."""
    spoilt = [match.setup | {name: value} for name in match.setup for value in NONSENSE]
    for setup in [{}, *spoilt]:
        with match.at(0):
            try:
                match.game.start(match.seed, setup)
            except (LookupError, TypeError, ValueError):
                continue
            except Exception as error:
                raise GameFault(f"The setup {setup} should raise ValueError: {error!r}.") from error
