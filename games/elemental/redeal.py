"""Dealing anew what a viewer cannot see. Stored retries rely on the outcome."""

from itertools import count

from msgspec.structs import replace

from games.elemental.state import State
from games.elemental.winning import outright_win
from games.interface import Audience, Viewer
from games.shuffle import shuffled


def redeal(state: State, viewer: Viewer, seed: bytes) -> None:
    state.seed = seed
    for seat, player in enumerate(state.players):
        if viewer in (seat, Audience.ALL_SEEING):
            player.deck = shuffled(sorted(player.deck), seed, f"redeal/{seat}")
        else:
            _redeal_all(state, seat)


def _redeal_all(state: State, seat: int) -> None:
    player = state.players[seat]
    face_down = {slot: card for slot, card in enumerate(player.field) if card and not card.face_up}
    unseen = sorted([*player.hand, *player.deck, *(card.element for card in face_down.values())])
    held = len(player.hand)
    for attempt in count():
        cards = shuffled(unseen, state.seed, f"redeal/{seat}/{attempt}")
        for slot, card in face_down.items():
            player.field[slot] = replace(card, element=cards.pop())
        player.hand, player.deck = cards[:held], cards[held:]
        # The match goes on, so the face-down cards do not complete the six elements.
        if not outright_win(state, seat):
            return
