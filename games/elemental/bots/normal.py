"""`normal` follows a list of priorities, and never looks at a card that it could not see.

`hard` plays its rollouts with `choose`, so this is the hot path: it never builds a prompt.
"""

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.bots.guess import visible_state
from games.elemental.cards import ELEMENTS, Card, Element
from games.elemental.combat import defeats
from games.elemental.duty import must_attack
from games.elemental.fusion import can_fuse
from games.elemental.state import SLOTS, Player, State, opponent
from games.interface import Action, Sight

Slots = list[tuple[int, Card]]

_ONE_SHORT = len(ELEMENTS) - 1

# What an attack is worth. A kill adds its victim's level.
_SURE_LOSS, _GAMBLE, _HARMLESS, _SAFE_PROBE, _KILL = range(5)
_FUSED_KILL = _KILL + 2


def move(sight: Sight) -> Action:
    return choose(visible_state(sight))


def choose(state: State) -> Action:
    """The move of the seat on turn."""
    seat = state.turn
    player, enemy = state.players[seat], state.players[opponent(seat)]
    cards = [(slot, card) for slot, card in enumerate(player.field) if card]
    on_field = {card.element for _, card in cards}
    has_room = len(cards) < SLOTS

    worth, attack = _best_attack(cards, player, enemy, state.turn_number)
    if attack and must_attack(player, state.turn_number):
        return attack
    if has_room and len(on_field) == _ONE_SHORT:
        for index, element in enumerate(player.hand):
            if element not in on_field:
                return PlaceCard(index, player.field.index(None))
    if attack and worth >= _FUSED_KILL:
        return attack
    if len(on_field) < len(cards):
        tidying = _fusion(cards) or (None if has_room else _discard(cards))
        if tidying:
            return tidying
    if attack and worth >= _SAFE_PROBE:
        return attack
    if has_room and player.hand:
        return PlaceCard(_card_to_place(player.hand, cards, on_field), player.field.index(None))
    return EndTurn()


def _best_attack(
    cards: Slots, player: Player, enemy: Player, turn_number: int
) -> tuple[int, Attack | None]:
    targets = [(slot, card) for slot, card in enumerate(enemy.field) if card]
    best_worth = -1
    best: tuple[int, int | None] | None = None
    for slot, card in cards:
        if card.is_resting(turn_number):
            continue
        if not targets:
            worth = _direct_worth(card, player)
            if worth > best_worth:
                best_worth, best = worth, (slot, None)
        for target_slot, target in targets:
            if not target.face_up:
                worth = _SAFE_PROBE if card.level > 1 else _GAMBLE
            elif defeats(card, target):
                worth = _KILL + target.level
            elif best_worth >= _HARMLESS:
                continue
            else:
                worth = _SURE_LOSS if defeats(target, card) else _HARMLESS
            if worth > best_worth:
                best_worth, best = worth, (slot, target_slot)
    return best_worth, Attack(*best) if best else None


def _direct_worth(card: Card, player: Player) -> int:
    if card.element in player.essences:
        return _GAMBLE  # it shows a card for nothing
    # The last essence wins, so it ranks with the attacks that come before everything else.
    return _FUSED_KILL if len(player.essences) == _ONE_SHORT else _HARMLESS


def _fusion(cards: Slots) -> Fuse | None:
    for count, (second_slot, second) in enumerate(cards):
        for first_slot, first in cards[:count]:
            if can_fuse(first, second):
                return Fuse(first_slot, second_slot)
    return None


def _discard(cards: Slots) -> Discard:
    elements = [card.element for _, card in cards]
    _, slot = min((card.level, slot) for slot, card in cards if elements.count(card.element) > 1)
    return Discard(slot)


def _card_to_place(hand: list[Element], cards: Slots, on_field: set[Element]) -> int:
    if all(card.level == 1 for _, card in cards):
        for index, element in enumerate(hand):
            if element in on_field:
                return index
        for index, element in enumerate(hand):
            if hand.count(element) > 1:
                return index
    for index, element in enumerate(hand):
        if element not in on_field:
            return index
    return 0
