"""Everything on the table, secrets included."""

from typing import Self, TypeVar

import msgspec
from msgspec.structs import replace

from games.elemental.cards import Card, Element
from games.elemental.rules import Rules
from games.interface import Result

SEATS = 2
SLOTS = 6
HAND_SIZE = 4


class Player(msgspec.Struct):
    deck: list[Element]  # top card first
    hand: list[Element]  # in the order drawn
    field: list[Card | None]
    graveyard: list[Element]  # in the order of arrival
    essences: list[Element]  # in the order filled
    turns_without_attack: int = 0
    shuffles: int = 0

    def copy(self) -> "Player":
        return replace(
            self,
            deck=self.deck[:],
            hand=self.hand[:],
            field=self.field[:],
            graveyard=self.graveyard[:],
            essences=self.essences[:],
        )

    def card_at(self, position: int) -> Card:
        """The card in a slot that is known to be filled."""
        card = self.field[position]
        assert card is not None
        return card

    def bury(self, position: int) -> None:
        self.graveyard += self.card_at(position).parts()
        self.field[position] = None


class State(msgspec.Struct):
    seed: bytes
    players: tuple[Player, Player]
    rules: Rules
    turn_number: int = 1
    result: Result | None = None

    @property
    def turn(self) -> int:
        """Skipped turns have numbers too, so the seats always alternate."""
        return (self.turn_number - 1) % SEATS

    def copy(self) -> Self:
        first, second = self.players
        return replace(self, players=(first.copy(), second.copy()))


AnyState = TypeVar("AnyState", bound=State)


def opponent(seat: int) -> int:
    return 1 - seat
