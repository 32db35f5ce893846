"""How well a seat stands, in the points of `worth.py`."""

from math import sqrt

from games.warbands import refusals
from games.warbands.bots import worth
from games.warbands.bots.guess import UNKNOWN
from games.warbands.state import Creature, Player, State

WIN = 100_000.0
IN_REACH = 30.0  # of the ready attackers, for the enemy hero's whole life
IN_DANGER = 8.0
READY_ATTACK = 0.25  # less than any damage to a hero is worth, so that it is spent
ENERGY = 1.6  # what a creature gains for each that it costs


def standing(state: State, seat: int) -> float:
    """Counts only what outlasts this turn."""
    if state.result:
        return WIN * (has_won(state, seat) - has_won(state, 1 - seat))
    own, enemy = state.players[seat], state.players[1 - seat]
    points = _of_player(own) - _of_player(enemy)
    threat = sum([each.attack - each.turn_attack for each in enemy.field if not each.frozen_in])
    if threat >= own.life and (excess := threat - own.life - guard_life(own)) >= 0:
        points -= IN_DANGER + excess
    return points


def promise(state: State, seat: int) -> float:
    """What the seat's attackers can still do in this turn."""
    if state.result or state.turn != seat:
        return 0
    attack, enemy = ready_attack(state), state.players[1 - seat]
    in_reach = attack >= enemy.life and not guard_life(enemy)
    return READY_ATTACK * attack + IN_REACH * in_reach


def has_won(state: State, seat: int) -> bool:
    return state.result is not None and seat in state.result.winners


def ready_attack(state: State) -> int:
    total = 0
    for creature in state.mover.field:
        if not refusals.of_attacker(state, creature):
            total += creature.attack * (1 + creature.has("twin_strike") - creature.attacks)
    return total


def guard_life(player: Player) -> int:
    return sum(each.life for each in player.field if each.has("guard") and not each.has("stealth"))


def spendable(player: Player, energy: int) -> int:
    """How much of that energy the creatures in hand could use."""
    totals = 1  # bit n is set if some of them cost n together
    for _, card in player.hand:
        if card.type == "creature":
            totals |= totals << card.cost
    return (totals & ((2 << energy) - 1)).bit_length() - 1


def _of_player(player: Player) -> float:
    life = max(player.life, 0)
    points = 0.15 * life + 2.8 * sqrt(life)  # the last of it is the dearest
    for _, card in player.hand:
        if card is UNKNOWN:
            points += worth.CARD
        else:
            # A dear spell is kept for a target that deserves it.
            points += 0.8 + card.cost * (0.6 if card.type == "spell" else 0.2)
    return points + sum(map(of_creature, player.field))


def of_creature(creature: Creature) -> float:
    card, life = creature.card, creature.life
    attack = max(0, card.attack + creature.given_attack + creature.aura_attack)
    points = 0.7 + 1.1 * attack + (0.8 if attack else 0.4) * life
    if creature.lasting_keywords or creature.aura_keywords:
        # Sorted, since the order of a set, and so the rounding of a sum, differs by process.
        for keyword in sorted(creature.lasting_keywords | creature.aura_keywords):
            flat, per_attack, per_life = worth.OF_KEYWORDS[keyword]
            points += flat + per_attack * attack + per_life * life
    if creature.frozen_in:
        points -= 0.4 * attack
    return points if creature.silenced else points + worth.of_text(card.text)
