"""Dealing anew what a viewer cannot see. Stored retries rely on the outcome."""

from operator import attrgetter

from games.interface import Audience, Viewer
from games.shuffle import shuffled
from games.warbands.state import Held, SpotToken, State


def redeal(state: State, viewer: Viewer, seed: bytes) -> None:
    state.seed = seed
    for player in state.players:
        # A token, or a card of the other deck, came to a hand in plain sight, and stays there.
        unseen = [
            place
            for place, (_, card) in enumerate(player.hand)
            if viewer not in (player.seat, Audience.ALL_SEEING)
            and card.name in player.deck_list.cards
            and not isinstance(card, SpotToken)
        ]
        cards = [*player.deck, *(player.hand[place].card for place in unseen)]
        player.deck = shuffled(sorted(cards, key=attrgetter("name")), seed, f"redeal/{player.seat}")
        for place in unseen:
            player.hand[place] = Held(player.hand[place].id, player.deck.pop())
