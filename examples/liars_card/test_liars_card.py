from liars_card import CARDS, LiarsCard

from games.kit import check


def disguise(state, viewer, chance):
    """Changes all that `viewer` may not see."""
    state.seed = chance.randbytes(32)
    for seat in (0, 1):
        if seat != viewer:
            state.cards[seat] = chance.choice(CARDS)


def test_the_game_keeps_the_promises_of_the_interface():
    check(LiarsCard(), disguise=disguise)
