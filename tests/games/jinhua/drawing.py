"""Tables written as text: a hand to a seat, or None for one that is empty."""

from games.interface import Entrant, Lineup
from games.jinhua.game import Jinhua
from games.position import Position
from tests.games.playing import seed_of

GAME = Jinhua()
ACES, KINGS, JUNK, SAME_JUNK = "AS AH AD", "KS KH KD", "7S 4H 2D", "7H 4D 2C"


def table(*hands, coins=None, first=0, deck="full"):
    """`coins` maps seats to their balances before the ante."""
    hands += (None,) * (6 - len(hands))
    entrants = [
        hand and Entrant(coins=(coins or {}).get(seat, 10_000)) for seat, hand in enumerate(hands)
    ]
    setup = GAME.setup(Lineup(entrants, {"deck": deck}, (first,)))
    position = Position.deal(GAME, seed_of(0), setup)
    for seat, player in position.state.players.items():
        player.cards = tuple(hands[seat].split())
    return position


def play(position, *actions):
    """Each action is played by the seat on turn."""
    for action in actions:
        position = position.after(position.turn, action)
    return position
