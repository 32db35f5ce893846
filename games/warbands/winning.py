"""How a match ends."""

from games.interface import Result
from games.warbands.state import State

TURN_LIMIT = 100


def count_deaths(state: State) -> None:
    """Only when the queue is empty: until then a hero may still be healed."""
    living = tuple(player.seat for player in state.players if player.life > 0)
    if len(living) < 2:
        state.result = Result(living, "life")


def at_turn_limit(state: State) -> Result:
    first, second = (player.life for player in state.players)
    return Result(() if first == second else (int(second > first),), "turn_limit")
