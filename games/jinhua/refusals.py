"""Why an action is not in the prompt. No card is read."""

from games.interface import Action, gettext_noop
from games.jinhua.actions import AddChip, AllIn, CheckCard, Duel, Fold, ShowCard
from games.jinhua.betting import cost, higher_stakes, price
from games.jinhua.comparing import FIRST_DUEL_ROUND
from games.jinhua.state import State


def objection(state: State, seat: int, action: Action) -> str | None:
    if not state.is_in(seat):
        return gettext_noop("You are not in this hand.")
    player = state.players[seat]
    if isinstance(action, Fold):
        return None
    if isinstance(action, CheckCard):
        return gettext_noop("You have seen your cards already.") if player.looked else None
    if seat != state.turn:
        return gettext_noop("It is not your turn.")
    if isinstance(action, ShowCard):
        return gettext_noop("You have shown your cards already.") if player.shown else None
    if isinstance(action, AllIn) and player.coins >= price(player, state.stake):
        return gettext_noop("You can go all in only when you cannot pay to follow.")
    if isinstance(action, AddChip) and action.stake not in higher_stakes(state):
        return gettext_noop("Raise the stake by one, two or three antes, to at most 20 antes.")
    if isinstance(action, Duel) and state.round < FIRST_DUEL_ROUND:
        return gettext_noop("Duels begin in the second round.")
    if isinstance(action, Duel) and (action.seat == seat or not state.is_in(action.seat)):
        return gettext_noop("Challenge another player who is still in.")
    if cost(state, seat, action) > player.coins:
        return gettext_noop("You have too few coins for that.")
    return None
