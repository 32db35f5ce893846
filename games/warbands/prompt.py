"""Every action that the moving player may take."""

from itertools import combinations

from games.interface import Action
from games.warbands import refusals, targets
from games.warbands.actions import Attack, EndTurn, Mulligan, PlayCard, UseSkill
from games.warbands.state import State


def prompt(state: State) -> list[Action]:
    player = state.mover
    if state.turn_number == 0:
        ids = [held.id for held in player.hand]
        return [Mulligan(some) for size in range(len(ids) + 1) for some in combinations(ids, size)]
    if state.is_turn_spent:
        return [EndTurn()]
    actions: list[Action] = []
    for card_id, card in player.hand:
        if not refusals.of_card(state, card):
            actions += [PlayCard(card_id, target) for target in targets.for_card(state, card)]
    if ready := [each.id for each in player.field if not refusals.of_attacker(state, each)]:
        defenders = targets.for_attack(state)
        actions += [Attack(attacker, target) for attacker in ready for target in defenders]
    for skill in player.skills:
        if not refusals.of_card(state, skill):
            actions += [UseSkill(skill.name, target) for target in targets.for_card(state, skill)]
    actions.append(EndTurn())
    return actions
