"""Target rules. They compose: `OWN.only("fire", "plant").of_level(1)`, `ENEMY.optional()`."""

from dataclasses import dataclass, replace

from games.elemental.cards import ELEMENTS, Card, Element
from games.interface import gettext_noop

NEEDS_TARGET = gettext_noop("That skill needs a target.")
HAS_WARD = gettext_noop("That skill cannot target a card that has a ward.")


@dataclass(frozen=True)
class TargetRule:
    own: bool
    enemy: bool
    required: bool = True
    elements: frozenset[Element] | None = None  # None if the rule names no element
    level: int | None = None
    allows_warded: bool = True

    def only(self, *elements: Element) -> "TargetRule":
        allowed = frozenset(ELEMENTS) if self.elements is None else self.elements
        return replace(self, elements=allowed.intersection(elements))

    def excluding(self, *elements: Element) -> "TargetRule":
        return self.only(*(element for element in ELEMENTS if element not in elements))

    def of_level(self, level: int) -> "TargetRule":
        return replace(self, level=level)

    def unwarded(self) -> "TargetRule":
        return replace(self, allows_warded=False)

    def optional(self) -> "TargetRule":
        return replace(self, required=False)

    def objection(self, card: Card, *, is_own: bool) -> str | None:
        """Of a hidden card this reads only what is public: its effects, and that it is level 1."""
        if is_own and not self.own:
            return gettext_noop("That skill can target only your opponent's cards.")
        if not is_own and not self.enemy:
            return gettext_noop("That skill can target only your own cards.")
        if self.elements is not None:
            if not (is_own or card.face_up):
                return gettext_noop("That skill cannot target your opponent's face-down cards.")
            if card.element not in self.elements:
                return gettext_noop("That skill cannot target a card of that element.")
        if self.level is not None and card.level != self.level:
            return gettext_noop("That skill cannot target a card of that level.")
        if card.warded and not self.allows_warded:
            return HAS_WARD
        return None


OWN = TargetRule(own=True, enemy=False)
ENEMY = TargetRule(own=False, enemy=True)
ANY = TargetRule(own=True, enemy=True)
NO_TARGET = TargetRule(own=False, enemy=False, required=False)
