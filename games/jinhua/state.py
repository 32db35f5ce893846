"""A hand in progress."""

from copy import copy

import msgspec

from games.interface import Result
from games.jinhua.cards import ANTES

SEATS = 6


class Player(msgspec.Struct):
    cards: tuple[str, ...]
    coins: int  # what is left to bet
    paid: int
    won: int = 0  # of the pot
    looked: bool = False
    shown: bool = False
    out: bool = False


class State(msgspec.Struct):
    deck: str
    players: dict[int, Player]  # those who were dealt in, in seat order
    first: int
    turn: int
    stake: int
    round: int = 1
    turn_number: int = 1
    result: Result | None = None

    @property
    def ante(self) -> int:
        return ANTES[self.deck]

    @property
    def pot(self) -> int:
        return sum(player.paid for player in self.players.values())

    def still_in(self) -> list[int]:
        return [seat for seat, player in self.players.items() if not player.out]

    def is_in(self, seat: int) -> bool:
        return seat in self.players and not self.players[seat].out

    def copy(self) -> "State":
        players = {seat: copy(player) for seat, player in self.players.items()}
        return msgspec.structs.replace(self, players=players)
