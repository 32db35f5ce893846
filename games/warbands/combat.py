"""A fight."""

from games.warbands import damage, zones
from games.warbands.ability_queue import resolve
from games.warbands.actions import Attack
from games.warbands.move import Move
from games.warbands.state import Character, Creature, name_of


def attack(move: Move, action: Attack) -> None:
    state, seat = move.state, move.state.turn
    attacker, target = state.character(action.attacker), state.character(action.target)
    assert isinstance(attacker, Creature)
    assert target
    attacker.attacks += 1
    attacker.lose("stealth")
    who = {"seat": seat, "attacker": attacker.id, "name": attacker.card.name}
    move.tell({"type": "attack", **who, "target": target.id, "target_name": name_of(target)})
    move.set_off_own("on_attack", [attacker])
    if resolve(move) and _is_on_side(attacker, seat) and _is_on_side(target, 1 - seat):
        _fight(move, attacker, target)
        zones.remove_the_dead(move)
        resolve(move)


def _is_on_side(character: Character, seat: int) -> bool:
    return character.seat == seat and not (isinstance(character, Creature) and character.gone)


def _fight(move: Move, attacker: Creature, target: Character) -> None:
    players, life = move.state.players, target.life
    dealt = _strike(move, attacker, target)
    if isinstance(target, Creature):
        _strike(move, target, attacker)
        if attacker.has("breakthrough"):
            damage.deal(move, players[target.seat], dealt - life)
    if dealt and attacker.has("drain"):
        damage.heal(move, players[attacker.seat], attacker.attack)


def _strike(move: Move, striker: Creature, target: Character) -> int:
    dealt = damage.deal(move, target, striker.attack)
    if dealt and isinstance(target, Creature) and striker.has("lethal"):
        target.destroyed = True
    return dealt
