"""What a game must say of itself. The server checks it at boot, and the kit in a game's tests."""

import re
from typing import Any

from games.interface import MOST_SEATS, Game
from games.position import SERVER_ACTIONS

SERVER_TYPES = {kind.__struct_config__.tag for kind in SERVER_ACTIONS}
CALL_ARGUMENTS = {"ply", "match"}  # sent beside an action's fields


def check(game: Game[Any]) -> None:
    """Raises ValueError, with words that follow the game's name."""
    for name in ("name", "title", "rules_version", "seats", "actions"):
        if not hasattr(game, name):
            raise ValueError(f"it has no `{name}`")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", game.name):
        raise ValueError("its name must be 1 to 40 small letters, digits or underscores")
    if not 2 <= game.seats <= MOST_SEATS:
        raise ValueError(f"it must have 2 to {MOST_SEATS} seats")
    if game.reviews and (game.seats != 2 or game.open_table or type(game).redeal is Game.redeal):
        raise ValueError("for `reviews` it needs two seats, no open table, and `redeal`")
    types = [kind.__struct_config__.tag for kind in game.actions]
    for kind, tag in zip(game.actions, types, strict=True):
        if tag in SERVER_TYPES or types.count(tag) > 1:
            raise ValueError(f"{kind.__name__} has the type {tag!r}, which is taken")
        if clashes := CALL_ARGUMENTS.intersection(kind.__struct_encode_fields__):
            raise ValueError(f"{kind.__name__} has fields that the protocol uses: {clashes}")
