"""Rules that a room's transaction enforces, and that its description must foretell."""

from typing import Any

from games.interface import Game, Json


def still_in(seat: int | None, dealt_in: bool, out: int) -> bool:
    """Of a live match, whose `out` is as in its Clock."""
    return dealt_in and seat is not None and not out >> seat & 1


def rematch_needs_consent(game: Game[Any], options: Json, quick: bool) -> bool:
    """Otherwise a host could win from somebody who has only left their tab open."""
    return bool(options["rated"] or quick or game.ante(options))
