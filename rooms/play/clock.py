"""How long a turn may take."""

from games.interface import Json
from games.position import Position
from matches.options import MAX_TURN_SECONDS, Options

GRACE_MS = 500
UNTIMED_MS = 24 * 3600 * 1000  # a match with no clock is voided after this long without a move
ABSENCE_MS = 60_000  # after which the opponent may claim the win
BOT_OVERDUE_MS = 2500  # a bot that has not moved by then has lost its process
# If a restart renewed a whole day, a site that restarts daily would never void anything.
LONGEST_RENEWAL_MS = MAX_TURN_SECONDS * 1000 + GRACE_MS


def allowance(position: Position, options: Options) -> int | None:
    """The time that the latest entry puts on the clock, or None if the old deadline stands."""
    if options.seconds_a_turn is None:
        return UNTIMED_MS
    if position.turn is None or position.turn_began != position.ply:
        return None
    return position.turn_ms(options.seconds_a_turn)[position.turn] + GRACE_MS


def describe(position: Position, options: Options, deadline: int, now: int) -> Json | None:
    if options.seconds_a_turn is None:
        return None
    return {
        "remaining_ms": 0 if position.result else max(0, deadline - GRACE_MS - now),
        "turn_ms": position.turn_ms(options.seconds_a_turn),
        "timeouts": position.timeouts,
    }
