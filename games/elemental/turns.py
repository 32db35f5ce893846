"""What happens between one player's action and the next."""

from games.elemental.duty import must_skip
from games.elemental.state import State
from games.elemental.winning import result_at_turn_limit
from games.interface import Event, turn_changed


def next_playable_turn(state: State, last_turn: int) -> list[Event]:
    """Go on to the next turn that somebody can play, or end the match at its limit."""
    events = []
    while state.turn_number < last_turn:
        state.turn_number += 1
        seat = state.turn
        events.append(turn_changed(seat, state.turn_number))
        if not must_skip(state.players[seat]):
            return events
        events.append(skip_turn(state))
    state.result = result_at_turn_limit(state)
    return events


def skip_turn(state: State) -> Event:
    state.players[state.turn].turns_without_attack = 0
    return Event({"type": "turn_skipped", "seat": state.turn})
