"""Giving up, on turn or not."""

from games.interface import Event
from games.jinhua.pot import award
from games.jinhua.state import State
from games.jinhua.turns import finish_turn


def fold(state: State, seat: int) -> list[Event]:
    state.players[seat].out = True
    events = [Event({"type": "giveup", "seat": seat})]
    if seat == state.turn:
        return events + finish_turn(state)
    # Somebody else is thinking, and their clock runs on.
    return events + award(state) if len(state.still_in()) == 1 else events
