"""Passing the turn, and counting rounds."""

from games.interface import Event, turn_changed
from games.jinhua.pot import award
from games.jinhua.state import SEATS, State

ROUNDS = 20


def finish_turn(state: State) -> list[Event]:
    if len(state.still_in()) == 1:
        return award(state)
    events = []
    seat = state.turn
    while True:
        seat = (seat + 1) % SEATS
        if seat == state.first:  # whether or not its player is still in
            if state.round == ROUNDS:
                return award(state)
            state.round += 1
            events.append(Event({"type": "round", "round": state.round}))
        if state.is_in(seat):
            break
    state.turn = seat
    state.turn_number += 1
    return [*events, turn_changed(seat, state.turn_number)]
