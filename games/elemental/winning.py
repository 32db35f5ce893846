"""The ways in which play ends a match."""

from games.elemental.cards import ELEMENTS
from games.elemental.state import Player, State
from games.interface import Result

TURN_LIMIT = 200


def elements_on_field(player: Player) -> int:
    return len({card.element for card in player.field if card})


def outright_win(state: State, seat: int) -> Result | None:
    player = state.players[seat]
    if elements_on_field(player) == len(ELEMENTS):
        return Result((seat,), "field")
    if len(player.essences) == len(ELEMENTS):
        return Result((seat,), "essences")
    return None


def result_at_turn_limit(state: State) -> Result:
    first, second = ((elements_on_field(player), len(player.essences)) for player in state.players)
    if first == second:
        return Result((), "turn_limit")
    return Result((0 if first > second else 1,), "turn_limit")
