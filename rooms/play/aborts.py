"""When a match is voided because somebody never played in it."""

from collections.abc import Collection

import msgspec

from games.interface import Action
from games.position import SERVER_ACTIONS, GiveUp, Position, Void
from matches.models import Match


def abortable(match: Match, seats: Collection[int], position: Position) -> list[int]:
    """The seats that would void the match, and not lose it, by leaving now."""
    if match.tournament:  # or a player could give up a bad deal at no cost
        return []
    idle = _idle(seats, position) if (match.rated or match.quick) and not position.result else []
    return list(seats) if idle and match.rated else idle


def instead_of(
    match: Match, seats: Collection[int], seat: int, action: Action, after: Position
) -> Void | None:
    """What to log in place of `action`, which leads to `after`, if it must not count."""
    ends_rated = match.rated and after.result is not None
    if not (ends_rated or match.quick) or isinstance(action, Void):
        return None
    if match.tournament and isinstance(action, GiveUp):
        return None
    idle = _idle(seats, after)
    if seat in idle:  # so this is a timeout or a departure, which a quick match does not sit out
        return Void()
    if not (ends_rated and idle):
        return None
    played = () if isinstance(action, SERVER_ACTIONS) else (msgspec.to_builtins(action),)
    return Void(tuple(idle), played)


def _idle(seats: Collection[int], position: Position) -> list[int]:
    return [seat for seat in seats if seat not in position.moved]
