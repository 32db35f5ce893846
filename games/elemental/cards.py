"""The elements, and a card on the field. Anywhere else a card is just its element."""

from typing import Literal

import msgspec

Element = Literal["fire", "plant", "water", "light", "shadow", "spirit"]

# An unshuffled deck is in this order, so stored matches depend on it.
ELEMENTS: tuple[Element, ...] = ("fire", "plant", "water", "light", "shadow", "spirit")

BEATS: dict[Element, Element] = {
    "fire": "plant",
    "plant": "water",
    "water": "fire",
    "light": "shadow",
    "shadow": "spirit",
    "spirit": "light",
}

TOP_LEVEL = 3


class Card(msgspec.Struct, frozen=True):
    """Never changes, so copies of a state share their cards."""

    element: Element
    level: int = 1
    face_up: bool = False
    attacked_on: int | None = None  # the number of the turn of its latest attack
    rests_through: int = 0  # the number of the last turn on which it cannot attack
    # Only heroes' skills set these.
    bonus: int = 0  # levels added in combat
    warded: bool = False
    entangled_through: int = 0

    def is_resting(self, turn_number: int) -> bool:
        return turn_number <= self.rests_through

    def revealed(self) -> "Card":
        return self if self.face_up else msgspec.structs.replace(self, face_up=True)

    def parts(self) -> list[Element]:
        """The level-1 cards that it is made of."""
        return [self.element] * (1 << (self.level - 1))


LEVEL_ONES = tuple(map(Card, ELEMENTS))  # all that a face-down card can be
