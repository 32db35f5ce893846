"""Fused cards tire: a level 3 after each attack, a level 2 after two in a row."""

from msgspec.structs import replace

from games.elemental.cards import TOP_LEVEL, Card
from games.elemental.state import SEATS


def after_attacking(card: Card, turn_number: int) -> Card:
    # A rest breaks the run of attacks, so a level 2's count starts again by itself.
    twice_running = card.attacked_on == turn_number - SEATS
    if card.level == TOP_LEVEL or (card.level == 2 and twice_running):
        return replace(card, attacked_on=turn_number, rests_through=turn_number + SEATS)
    return replace(card, attacked_on=turn_number)
