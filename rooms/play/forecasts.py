"""What a seat's moves would do, worked out from what that seat can see."""

from collections.abc import Sequence
from time import thread_time

from accounts.refusals import Refusal
from games.interface import Json
from games.position import IllegalActionError, MalformedActionError, Position, read_move

MOST_ACTIONS = 16
MOST_CPU_MS = 60


def work_out(position: Position, seat: int, asked: Sequence[Json]) -> tuple[list[Json | None], int]:
    """Returns the milliseconds of CPU that they took too. Those past MOST_CPU_MS are None."""
    began, game = thread_time(), position.game

    def spent_ms() -> int:
        return int((thread_time() - began) * 1000)

    try:
        actions = [read_move(game, fields) for fields in asked]
    except MalformedActionError as error:
        raise Refusal("bad_request", str(error)) from None
    except IllegalActionError as error:
        raise Refusal("illegal_action", str(error)) from None
    sight = position.sight(seat)
    if any(action not in sight.prompt for action in actions):
        raise Refusal("illegal_action")
    found = [game.forecast(sight, each) if spent_ms() < MOST_CPU_MS else None for each in actions]
    return found, spent_ms()
