"""The duty to attack, after two own turns without an attack."""

from games.elemental.state import Player

TURNS_BEFORE_DUTY = 2


def must_attack(player: Player, turn_number: int) -> bool:
    """Only a skill can leave every card resting under the duty, which then waits."""
    if player.turns_without_attack >= TURNS_BEFORE_DUTY:
        for card in player.field:
            if card and not card.is_resting(turn_number):
                return True
    return False


def must_skip(player: Player) -> bool:
    return player.turns_without_attack >= TURNS_BEFORE_DUTY and not any(player.field)
