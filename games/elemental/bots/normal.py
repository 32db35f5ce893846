"""`normal` follows a list of priorities, and never looks at a card that it could not see.

`hard` plays its rollouts with `choose`, so this is the hot path: it never builds a prompt.
"""

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.bots.guess import visible_state
from games.elemental.cards import BEATS, ELEMENTS, Card, Element
from games.elemental.combat import defeats, takes_spoils
from games.elemental.duty import TURNS_BEFORE_DUTY, must_attack
from games.elemental.fusion import can_fuse
from games.elemental.state import SLOTS, Player, State, opponent
from games.interface import Action, Sight

Slots = list[tuple[int, Card]]

_ONE_SHORT = len(ELEMENTS) - 1

# What an attack is worth. A kill adds two for each level of its victim, and one for a new essence.
_SURE_LOSS, _GAMBLE, _HARMLESS, _GAMBLE_FOR_SPOILS, _PROMISING, _KILL = range(6)
_FUSED_KILL = _KILL + 4
_LAST_ESSENCE = 99


def move(sight: Sight) -> Action:
    return choose(visible_state(sight))


def choose(state: State) -> Action:
    """The move of the seat on turn."""
    seat = state.turn
    player, enemy = state.players[seat], state.players[opponent(seat)]
    cards = [(slot, card) for slot, card in enumerate(player.field) if card]
    on_field = {card.element for _, card in cards}
    has_room = len(cards) < SLOTS

    worth, attack = _best_attack(state, cards, player, enemy)
    if attack and must_attack(player, state.turn_number):
        return attack
    if has_room and len(on_field) == _ONE_SHORT and (placing := _new_element(player, on_field)):
        return placing
    if attack and worth >= _FUSED_KILL:
        return attack
    if len(on_field) < len(cards):
        tidying = _fusion(cards) or (None if has_room else _discard(cards))
        if tidying:
            return tidying
    if state.rules.essences == "spoils" and worth < _KILL:
        if attack and worth >= _HARMLESS and _should_attack_early(player, cards):
            return attack
        is_ahead = len(on_field) > sum(map(bool, enemy.field))
        if has_room and is_ahead and (placing := _new_element(player, on_field)):
            return placing
    if attack and worth >= _PROMISING:
        return attack
    if has_room and player.hand:
        return PlaceCard(_card_to_place(player.hand, cards, on_field), player.field.index(None))
    return EndTurn()


def _best_attack(
    state: State, cards: Slots, player: Player, enemy: Player
) -> tuple[int, Attack | None]:
    targets = [(slot, card) for slot, card in enumerate(enemy.field) if card]
    best_worth = -1
    best: tuple[int, int | None] | None = None
    for slot, card in cards:
        if card.is_resting(state.turn_number):
            continue
        if not targets:
            worth = _direct_worth(state, card, player)
            if worth > best_worth:
                best_worth, best = worth, (slot, None)
        for target_slot, target in targets:
            if not target.face_up:
                worth = _PROMISING if card.level > 1 else _gamble_worth(state, card, player)
            elif defeats(card, target):
                worth = _kill_worth(state, target, player)
            elif best_worth >= _HARMLESS:
                continue
            else:
                worth = _SURE_LOSS if defeats(target, card) else _HARMLESS
            if worth > best_worth:
                best_worth, best = worth, (slot, target_slot)
    return best_worth, Attack(*best) if best else None


def _kill_worth(state: State, target: Card, player: Player) -> int:
    if target.element in player.essences or not takes_spoils(state, target):
        return _KILL + 2 * target.level
    return _LAST_ESSENCE if len(player.essences) == _ONE_SHORT else _KILL + 2 * target.level + 1


def _gamble_worth(state: State, card: Card, player: Player) -> int:
    """That of a level 1 attacking a face-down card."""
    if state.rules.essences == "classic":
        return _GAMBLE
    could_win = len(player.essences) == _ONE_SHORT and BEATS[card.element] not in player.essences
    return _PROMISING if could_win else _GAMBLE_FOR_SPOILS


def _direct_worth(state: State, card: Card, player: Player) -> int:
    if card.element in player.essences:
        return _GAMBLE  # it shows a card for nothing
    if len(player.essences) == _ONE_SHORT:
        return _LAST_ESSENCE
    return _PROMISING if state.rules.essences == "spoils" else _HARMLESS


def _should_attack_early(player: Player, cards: Slots) -> bool:
    """A lone card does the duty a turn early, to free two turns for placing another pair."""
    if len(cards) > 1 or player.turns_without_attack != TURNS_BEFORE_DUTY - 1:
        return False
    return cards[0][1].element not in player.hand and len(set(player.hand)) < len(player.hand)


def _new_element(player: Player, on_field: set[Element]) -> PlaceCard | None:
    for index, element in enumerate(player.hand):
        if element not in on_field:
            return PlaceCard(index, player.field.index(None))
    return None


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
