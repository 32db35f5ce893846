"""Damage and healing, to creatures and heroes alike."""

from games.warbands.move import Move
from games.warbands.state import Character, Creature, name_of


def deal(move: Move, target: Character, amount: int) -> int:
    """Returns the damage that counts as dealt."""
    if amount <= 0:
        return 0
    if isinstance(target, Creature) and target.has("shield"):
        target.lose("shield")
        move.tell({"type": "shield_lost", "id": target.id, "name": target.card.name})
        return 0
    target.damage += amount
    _tell(move, "damage", target, amount)
    move.note("takes_damage", target)
    return amount


def heal(move: Move, target: Character, amount: int) -> None:
    if amount := min(amount, target.damage):
        target.damage -= amount
        _tell(move, "heal", target, amount)
        move.note("is_healed", target)


def _tell(move: Move, kind: str, target: Character, amount: int) -> None:
    who = {"id": target.id, "name": name_of(target)}
    move.tell({"type": kind, **who, "amount": amount, "life": target.life})
