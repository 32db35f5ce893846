"""The questions that a review asks of each position."""

from typing import Any

from games.interface import Action, Audience, HasTime, Viewer
from games.position import VOIDED, Position
from games.review.playouts import Playouts, points
from games.review.verdict import Verdict, judge


def verdict_on(
    position: Position, seat: int, action: Action, has_time: HasTime = lambda: True
) -> Verdict:
    """It depends on nothing that `seat` could not see."""
    if len(position.prompt(seat)) == 1 or not has_time():
        return Verdict(action)
    return judge(playouts_of(position, seat, seat, has_time), action)


def effect_of(
    position: Position, seat: int, action: Action, has_time: HasTime = lambda: True
) -> float:
    """How much of its chance `seat` could expect to gain by this move, or below 0 to lose.

    It is measured against the bot's move, which is what `chance_at` takes for granted. A verdict
    measures against the best move, so the losses of a match add up to more than its chart fell.
    """
    if len(position.prompt(seat)) == 1 or seat != position.turn or not has_time():
        return 0
    playouts = playouts_of(position, seat, seat, has_time)
    usual, own = playouts.usual_line(), playouts.line_after(action)
    if own == usual:
        return 0
    gain = playouts.mean(own, playouts.to_weigh) - playouts.mean(usual, playouts.to_weigh)
    return gain if has_time() else 0


def chance_at(position: Position, has_time: HasTime = lambda: True) -> float | None:
    """Seat 0's, for somebody who sees both sides but not the order of the decks.

    None if the match is voided, or the time ran out.
    """
    if position.result:
        return None if position.result == VOIDED else points(position.result)
    if not has_time():
        return None
    seat = position.game.turn(position.state)
    playouts = playouts_of(position, seat, Audience.ALL_SEEING, has_time)
    chance = playouts.mean(playouts.usual_line(), playouts.to_chart)
    if not has_time():
        return None
    return 1 - chance if seat else chance


def playouts_of(
    position: Position, seat: int, viewer: Viewer, has_time: HasTime = lambda: True
) -> Playouts[Any]:
    kind: type[Playouts[Any]] = position.game.playouts or Playouts
    return kind(position.game, position.state, seat, viewer, has_time)
