"""How each attack on a face-up card would end, so that a page can say so with no rules."""

from games.elemental.combat import outcome_of, takes_spoils
from games.elemental.state import State, opponent
from games.interface import Json


def forecast(state: State) -> list[Json]:
    seat = state.turn
    enemy_field = state.players[opponent(seat)].field
    targets = [(slot, card) for slot, card in enumerate(enemy_field) if card and card.face_up]
    if not targets:
        return []
    fights = []
    for slot, card in enumerate(state.players[seat].field):
        if not card or card.is_resting(state.turn_number):
            continue
        for target_slot, target in targets:
            result = outcome_of(card, target)
            fight: Json = {"attacker_index": slot, "target_index": target_slot, "result": result}
            if result != "neutral" and (target if result == "attacker_wins" else card).warded:
                fight["warded"] = True
            is_new = target.element not in state.players[seat].essences
            if result == "attacker_wins" and is_new and takes_spoils(state, target):
                fight["fills"] = target.element
            fights.append(fight)
    return fights
