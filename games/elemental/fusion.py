"""Two equal cards become one, a level higher."""

from games.elemental.actions import Fuse
from games.elemental.cards import TOP_LEVEL, Card
from games.elemental.state import State
from games.interface import Event


def can_fuse(first: Card, second: Card) -> bool:
    return first.element == second.element and first.level == second.level < TOP_LEVEL


def fuse(state: State, seat: int, action: Fuse) -> list[Event]:
    player = state.players[seat]
    part = player.card_at(action.index1)
    card = Card(part.element, part.level + 1, face_up=True)
    player.field[action.index1] = None
    player.field[action.index2] = card
    fused = {
        "type": "fuse",
        "seat": seat,
        "index1": action.index1,
        "index2": action.index2,
        "element": card.element,
        "level": card.level,
    }
    return [Event(fused)]
