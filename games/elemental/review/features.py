"""The numbers from which a chance of winning is estimated."""

from games.elemental.duty import TURNS_BEFORE_DUTY
from games.elemental.state import SLOTS, Player, State, opponent
from games.elemental.winning import TURN_LIMIT, elements_on_field, leader
from games.review.model import Features


def features(state: State) -> Features:
    seat = state.turn
    own, enemy = state.players[seat], state.players[opponent(seat)]
    own_top, enemy_top = _top_level(own), _top_level(enemy)
    ahead = leader(state, map(elements_on_field, state.players))
    lateness = (state.turn_number / TURN_LIMIT) ** 8
    values = [
        1,
        0 if ahead is None else lateness if ahead == seat else -lateness,
        *_of_player(own, own_top, enemy_top),
        *_of_player(enemy, enemy_top, own_top),
    ]
    return Features(f"elemental/{state.rules.essences}", seat, values)


def _top_level(player: Player) -> int:
    return max([card.level for card in player.field if card], default=0)


def _of_player(player: Player, top: int, enemy_top: int) -> list[float]:
    cards = [card for card in player.field if card]
    on_field, in_hand = {card.element for card in cards}, set(player.hand)
    ones = [card.element for card in cards if card.level == 1]
    elements, essences, fused = len(on_field), len(player.essences), len(cards) - len(ones)
    new_in_hand = len(in_hand - on_field)
    return [
        elements,
        elements >= 1,
        elements >= 4,
        elements == 5,
        elements == 5 and new_in_hand > 0 and len(cards) < SLOTS,
        elements * (enemy_top < 2),  # a field grows only while nothing feeds on it
        new_in_hand,
        len(cards) - elements,
        len(set(ones)) < len(ones),  # it can fuse
        not in_hand.isdisjoint(ones),
        len(in_hand) < len(player.hand),
        fused >= 1,
        fused >= 2,
        top == 3,
        top >= 2 and top > enemy_top,
        essences,
        essences >= 4,
        essences == 5,
        essences * (top >= 2),
        len(on_field.difference(player.essences)),
        player.turns_without_attack == 0,
        player.turns_without_attack >= TURNS_BEFORE_DUTY,
    ]
