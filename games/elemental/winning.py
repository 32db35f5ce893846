"""The ways in which play ends a match."""

from collections.abc import Iterable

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


def leader(state: State, elements: Iterable[int]) -> int | None:
    """The seat with more `elements` on its field or, failing that, with more essences."""
    first, second = zip(elements, (len(player.essences) for player in state.players), strict=True)
    return None if first == second else int(second > first)


def result_at_turn_limit(state: State) -> Result:
    seat = leader(state, map(elements_on_field, state.players))
    return Result(() if seat is None else (seat,), "turn_limit")
