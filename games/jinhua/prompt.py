"""Every action that a seat may take now."""

from games.interface import Action
from games.jinhua.actions import AddChip, AllIn, CheckCard, Duel, Fold, Follow, ShowCard
from games.jinhua.betting import cost, higher_stakes
from games.jinhua.comparing import FIRST_DUEL_ROUND
from games.jinhua.state import State


def legal_actions(state: State, seat: int) -> list[Action]:
    if state.result or not state.is_in(seat):
        return []
    player = state.players[seat]
    actions: list[Action] = [] if player.looked else [CheckCard()]
    if seat == state.turn:
        actions += _affordable_bets(state, seat) or [AllIn()]
        if not player.shown:
            actions.append(ShowCard())
    return [*actions, Fold()]


def _affordable_bets(state: State, seat: int) -> list[Action]:
    """Following is the cheapest, so this is empty exactly when the seat cannot follow."""
    bets: list[Action] = [Follow(), *map(AddChip, higher_stakes(state))]
    if state.round >= FIRST_DUEL_ROUND:
        bets += [Duel(rival) for rival in state.still_in() if rival != seat]
    return [bet for bet in bets if cost(state, seat, bet) <= state.players[seat].coins]
