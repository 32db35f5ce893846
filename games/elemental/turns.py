"""What happens between one player's action and the next."""

from games.elemental.duty import must_skip
from games.elemental.state import State
from games.elemental.winning import TURN_LIMIT, outright_win, result_at_turn_limit
from games.interface import Event, turn_changed


def finish_turn(state: State, *, attacked: bool) -> list[Event]:
    """End the match, or go on to the next turn that somebody can play."""
    seat = state.turn
    player = state.players[seat]
    player.turns_without_attack = 0 if attacked else player.turns_without_attack + 1
    # No action adds to the opponent's field or essences, so only the mover can have won.
    state.result = outright_win(state, seat)
    return [] if state.result else _next_playable_turn(state)


def _next_playable_turn(state: State) -> list[Event]:
    events = []
    while state.turn_number < TURN_LIMIT:
        state.turn_number += 1
        seat = state.turn
        events.append(turn_changed(seat, state.turn_number))
        player = state.players[seat]
        if not must_skip(player):
            return events
        player.turns_without_attack = 0
        events.append(Event({"type": "turn_skipped", "seat": seat}))
    state.result = result_at_turn_limit(state)
    return events
