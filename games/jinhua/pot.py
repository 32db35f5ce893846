"""Who takes the pot."""

from games.interface import Event, Result
from games.jinhua.hands import strength
from games.jinhua.state import State


def award(state: State) -> list[Event]:
    """Ends the hand in favour of the best of those who are still in."""
    hands = {seat: strength(state.players[seat].cards) for seat in state.still_in()}
    winners = tuple(seat for seat, hand in hands.items() if hand == max(hands.values()))
    share, odd_coins = divmod(state.pot, len(winners))
    for seat in winners:
        state.players[seat].won = share
    state.players[winners[0]].won += odd_coins
    state.result = Result(winners, "showdown" if len(hands) > 1 else "last_standing")
    events = [Event({"type": "showdown"})] if len(hands) > 1 else []
    return events + [
        Event({"type": "pot_won", "seat": seat, "coins": state.players[seat].won})
        for seat in winners
    ]
