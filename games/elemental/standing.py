"""Who would win if the turn limit came now, as far as one viewer can tell."""

from itertools import product

from games.elemental.cards import ELEMENTS
from games.elemental.state import Player, State
from games.elemental.winning import leader
from games.interface import Audience, Json, Viewer

TURNS_OF_NOTICE = 20


def standing(state: State, viewer: Viewer) -> Json:
    """`leader` leads on the cards that `viewer` sees. It is `certain` if no others can matter."""
    first, second = (
        _possible_elements(player, sees_secrets=viewer in (seat, Audience.ALL_SEEING))
        for seat, player in enumerate(state.players)
    )
    leaders = [leader(state, elements) for elements in product(first, second)]
    return {"leader": leaders[0], "certain": len(set(leaders)) == 1}


def _possible_elements(player: Player, *, sees_secrets: bool) -> range:
    cards = [card for card in player.field if card]
    seen = [card.element for card in cards if card.face_up or sees_secrets]
    known, hidden = len(set(seen)), len(cards) - len(seen)
    # Any card is one element at least, and all six would have ended the match.
    return range(max(known, min(hidden, 1)), min(known + hidden, len(ELEMENTS) - 1) + 1)
