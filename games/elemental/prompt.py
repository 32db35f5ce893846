"""The legal actions of the seat on turn."""

from itertools import permutations

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.duty import must_attack
from games.elemental.fusion import can_fuse
from games.elemental.state import HAND_SIZE, SLOTS, Player, State, opponent
from games.interface import Action

# Prompts are asked for several times a move, so every action is built once.
_SLOTS = range(SLOTS)
_PLACES = [[PlaceCard(index, slot) for slot in _SLOTS] for index in range(HAND_SIZE)]
_FUSIONS = [[Fuse(first, second) for second in _SLOTS] for first in _SLOTS]
_ATTACKS = [{target: Attack(slot, target) for target in (*_SLOTS, None)} for slot in _SLOTS]
_DISCARDS = [Discard(slot) for slot in _SLOTS]
_END_TURN = EndTurn()


def legal_actions(state: State) -> list[Action]:
    seat = state.turn
    player = state.players[seat]
    attacks = _attacks(player, state.players[opponent(seat)], state.turn_number)
    if must_attack(player, state.turn_number):
        return attacks
    empty = [slot for slot, card in enumerate(player.field) if card is None]
    places = [row[slot] for row in _PLACES[: len(player.hand)] for slot in empty]
    return [*places, *_fusions(player), *attacks, *(() if empty else _DISCARDS), _END_TURN]


def _attacks(player: Player, enemy: Player, turn_number: int) -> list[Action]:
    """By attacker, then by target. A timeout plays the first, so stored matches need this order."""
    targets: list[int | None] = [slot for slot, card in enumerate(enemy.field) if card]
    return [
        _ATTACKS[slot][target]
        for slot, card in enumerate(player.field)
        if card and not card.is_resting(turn_number)
        for target in targets or [None]
    ]


def _fusions(player: Player) -> list[Action]:
    filled = [(slot, card) for slot, card in enumerate(player.field) if card]
    return [
        _FUSIONS[index1][index2]
        for (index1, first), (index2, second) in permutations(filled, 2)
        if can_fuse(first, second)
    ]
