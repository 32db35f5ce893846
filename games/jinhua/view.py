"""What each viewer is shown."""

import msgspec

from games.interface import Audience, Json, Viewer
from games.jinhua.betting import cost, price
from games.jinhua.hands import strength
from games.jinhua.prompt import legal_actions
from games.jinhua.state import SEATS, State
from games.jinhua.turns import ROUNDS


def table_view(state: State, viewer: Viewer) -> Json:
    return {
        "deck": state.deck,
        "ante": state.ante,
        "pot": state.pot,
        "stake": state.stake,
        "round": state.round,
        "rounds": ROUNDS,
        "first": state.first,
        "players": [_player_view(state, seat, viewer) for seat in range(SEATS)],
        "costs": _costs(state, viewer) if isinstance(viewer, int) else [],
    }


def _player_view(state: State, seat: int, viewer: Viewer) -> Json | None:
    player = state.players.get(seat)
    if player is None:
        return None
    open_to_all = player.shown or state.result is not None
    visible = open_to_all or viewer is Audience.ALL_SEEING or (viewer == seat and player.looked)
    return {
        "cards": list(player.cards) if visible else None,
        "hand": strength(player.cards).kind.name.lower() if visible else None,
        "looked": player.looked,
        "shown": player.shown,
        "out": player.out,
        "price": price(player, state.stake),
        "paid": player.paid,
        "coins": player.coins,
        "won": player.won,
    }


def _costs(state: State, seat: int) -> list[Json]:
    """The prompt's actions that take coins, so that no client has to work their prices out."""
    return [
        {"action": msgspec.to_builtins(action), "coins": coins}
        for action in legal_actions(state, seat)
        if (coins := cost(state, seat, action))
    ]
