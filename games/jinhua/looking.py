"""Looking at one's cards, and showing them. Neither ends a turn."""

from games.interface import Event
from games.jinhua.state import State


def check_cards(state: State, seat: int) -> Event:
    player = state.players[seat]
    player.looked = True
    return Event({"type": "checkcard", "seat": seat}, seat, {"cards": list(player.cards)})


def show_cards(state: State, seat: int) -> Event:
    player = state.players[seat]
    player.looked = player.shown = True
    return Event({"type": "showcard", "seat": seat, "cards": list(player.cards)})
