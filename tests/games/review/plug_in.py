"""The example game with reviews, as docs/games/reviews.md shows it."""

from examples.liars_card.liars_card import CARDS, LiarsCard
from games.interface import Audience
from games.shuffle import shuffled


class ReviewedLiarsCard(LiarsCard):
    reviews = True

    def redeal(self, state, viewer, seed):
        state.seed = seed
        if viewer is not Audience.ALL_SEEING:
            unseen = [card for card in CARDS if card != state.cards[viewer]]
            state.cards[1 - viewer] = shuffled(unseen, seed, "redeal")[0]
