"""Duels and going all in. Everybody learns who is out, and nobody sees a card."""

from games.interface import Event
from games.jinhua.actions import AllIn, Duel
from games.jinhua.betting import pay
from games.jinhua.hands import strength
from games.jinhua.state import State

FIRST_DUEL_ROUND = 2


def duel(state: State, seat: int, action: Duel) -> Event:
    paid = pay(state, seat, action)
    loser = action.seat if _beats(state, seat, action.seat) else seat
    state.players[loser].out = True
    return Event({"type": "pk", "seat": seat, "paid": paid, "target": action.seat, "loser": loser})


def all_in(state: State, seat: int, action: AllIn) -> Event:
    paid = pay(state, seat, action)
    rivals = [rival for rival in state.still_in() if rival != seat]
    won = all(_beats(state, seat, rival) for rival in rivals)
    for loser in rivals if won else [seat]:
        state.players[loser].out = True
    return Event({"type": "all_in", "seat": seat, "paid": paid, "won": won})


def _beats(state: State, challenger: int, rival: int) -> bool:
    return strength(state.players[challenger].cards) > strength(state.players[rival].cards)
