"""The duty to attack, after two own turns without an attack.

A card rests only on the turn after an attack, so under the duty every card is ready.
"""

from games.elemental.state import Player

TURNS_BEFORE_DUTY = 2


def must_attack(player: Player) -> bool:
    return player.turns_without_attack >= TURNS_BEFORE_DUTY


def must_skip(player: Player) -> bool:
    return must_attack(player) and not any(player.field)
