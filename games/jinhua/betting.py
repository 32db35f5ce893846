"""What each action costs, and following and raising."""

from games.interface import Action, Event
from games.jinhua.actions import AddChip, AllIn, Duel, Follow
from games.jinhua.state import Player, State

RAISES = (1, 2, 3)  # in antes
TOP_STAKE = 20  # in antes


def price(player: Player, stake: int) -> int:
    return 2 * stake if player.looked else stake


def cost(state: State, seat: int, action: Action) -> int:
    player = state.players[seat]
    if isinstance(action, Follow):
        return price(player, state.stake)
    if isinstance(action, AddChip):
        return price(player, action.stake)
    if isinstance(action, Duel):
        return 2 * price(player, state.stake)
    return player.coins if isinstance(action, AllIn) else 0


def higher_stakes(state: State) -> list[int]:
    stakes = (state.stake + antes * state.ante for antes in RAISES)
    return [stake for stake in stakes if stake <= TOP_STAKE * state.ante]


def pay(state: State, seat: int, action: Action) -> int:
    amount = cost(state, seat, action)
    state.players[seat].coins -= amount
    state.players[seat].paid += amount
    return amount


def follow(state: State, seat: int, action: Follow) -> Event:
    return Event({"type": "follow", "seat": seat, "paid": pay(state, seat, action)})


def add_chip(state: State, seat: int, action: AddChip) -> Event:
    paid = pay(state, seat, action)
    state.stake = action.stake
    return Event({"type": "addchip", "seat": seat, "paid": paid, "stake": action.stake})
