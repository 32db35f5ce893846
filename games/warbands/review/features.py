"""The numbers from which a chance of winning is estimated.

Each is a share or is capped, so that a set with other sizes of cards or heroes stays in range.
"""

from math import sqrt

from games.review.model import Features
from games.warbands.bots.score import of_creature
from games.warbands.state import MOST_ENERGY, Player, State

MOST_HELD = 7  # more cards than these are never played in time


def features(state: State) -> Features:
    own, enemy = state.mover, state.players[1 - state.turn]
    own_field, enemy_field = (sum(map(of_creature, each.field)) for each in (own, enemy))
    lead = (own_field - enemy_field) / (own_field + enemy_field + 20)
    lateness = own.energy_limit / MOST_ENERGY
    values = [1, lateness, state.turn * (1 - lateness), lead, lead * lateness]
    values += [*_of_player(own, enemy, lateness), *_of_player(enemy, own, lateness)]
    return Features("warbands", state.turn, values)


def _of_player(player: Player, enemy: Player, lateness: float) -> list[float]:
    life, held = max(player.life, 0) / player.full_life, min(len(player.hand), MOST_HELD)
    attack = sum([each.attack for each in player.field if not each.frozen_in])
    guarded = max(enemy.life, 1) + sum([each.life for each in enemy.field if each.has("guard")])
    return [
        sqrt(life),
        min(attack / guarded, 1),
        attack >= guarded,
        sqrt(held) * lateness,  # early on, a full hand mostly shows that nothing could be paid for
        min(len(player.deck), 4),
    ]
