"""A fault in a game's code voids its match, and touches no other."""

import logging
import re
from collections.abc import Mapping, Sequence

import msgspec

from games.interface import MOST_SEATS, Action, Audience, Event, Game, Json, Result, Viewer
from games.position import VOIDED, Position
from matches.models import Match

logger = logging.getLogger(__name__)

Stakes = Mapping[int, int | None]  # for each seat that is dealt in, the coins that it brought


def report(match: Match, ply: int, entry: str) -> None:
    """Call it while handling the exception. The line holds all that is needed to repeat it."""
    line = "match=%s game=%s seed=%s setup=%s is voided: the game failed at ply %d, on %s"
    setup = msgspec.json.encode(match.setup).decode()
    logger.exception(line, match, match.game, bytes(match.seed).hex(), setup, ply, entry)


def check(position: Position, seats: Stakes) -> None:
    """Raise now what would otherwise fail a commit that other matches share, or come after it."""
    if position.result is VOIDED:
        return
    if position.result is None:
        if type(position.turn) is not int or position.turn not in seats:
            raise ValueError(f"{position.turn!r} is on turn, where nobody plays.")
        return
    result = msgspec.convert(msgspec.to_builtins(position.result), Result)
    if not set(result.winners) <= set(seats) or not re.fullmatch(r"[\w ]{1,40}", result.reason):
        raise ValueError(f"A result needs seats, and a reason of a word or two, not {result}.")
    for seat, won in enumerate(position.winnings()):
        if type(won) is not int or won < -(seats.get(seat) or 0) or (won and seat not in seats):
            raise ValueError(f"Seat {seat} cannot win {won!r} coins.")
    msgspec.json.encode(position.view(Audience.ALL_SEEING))


def blank_position(ply: int) -> Position:
    """Stands in for a position that the game could not give."""
    return msgspec.structs.replace(Position.deal(_NO_RULES, b"", {}), ply=ply)


class _NoRules(Game[None]):
    seats = MOST_SEATS
    actions = ()

    def start(self, seed: bytes, setup: Json) -> None:
        return None

    def turn(self, state: None) -> int:
        return 0

    def prompt(self, state: None, seat: int) -> Sequence[Action]:
        return ()

    def apply(self, state: None, seat: int, action: Action) -> list[Event]:
        return []

    def time_out(self, state: None) -> list[Event]:
        return []

    def resign(self, state: None, seat: int, reason: str) -> list[Event]:
        return []

    def view(self, state: None, viewer: Viewer) -> Json:
        return {}

    def result(self, state: None) -> Result | None:
        return None


_NO_RULES = _NoRules()
