"""Placing a card on one's own field, and discarding one from it."""

from games.elemental.actions import Discard, PlaceCard
from games.elemental.cards import ELEMENTS, Card
from games.elemental.deck import take_top_card
from games.elemental.state import State
from games.interface import Event

_FACE_DOWN = {element: Card(element) for element in ELEMENTS}


def place(state: State, seat: int, action: PlaceCard) -> list[Event]:
    player = state.players[seat]
    element = player.hand.pop(action.card_index)
    player.field[action.position] = _FACE_DOWN[element]
    drawn, refill = take_top_card(state, seat)
    if drawn:
        player.hand.append(drawn)
    placed = Event(
        {"type": "place_card", "seat": seat, "position": action.position},
        owner=seat,
        private={"card_index": action.card_index, "element": element, "drawn": drawn},
    )
    return [placed, *refill]


def discard(state: State, seat: int, action: Discard) -> list[Event]:
    player = state.players[seat]
    card = player.card_at(action.position)
    player.bury(action.position)
    discarded = {
        "type": "discard",
        "seat": seat,
        "position": action.position,
        "element": card.element,
        "level": card.level,
    }
    return [Event(discarded)]
