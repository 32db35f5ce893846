"""Dealing anew what a viewer cannot see. Stored retries rely on the outcome."""

from operator import attrgetter

from games.interface import Audience, Viewer
from games.shuffle import shuffled
from games.warbands.state import Held, State


def redeal(state: State, viewer: Viewer, seed: bytes) -> None:
    state.seed = seed
    for player in state.players:
        is_seen = viewer in (player.seat, Audience.ALL_SEEING)
        unseen = [
            place
            for place, held in enumerate(player.hand)
            if not is_seen and held.id not in player.returned
        ]
        cards = [*player.deck, *(player.hand[place].card for place in unseen)]
        player.deck = shuffled(sorted(cards, key=attrgetter("name")), seed, f"redeal/{player.seat}")
        for place in unseen:
            player.hand[place] = Held(player.hand[place].id, player.deck.pop())
