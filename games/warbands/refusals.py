"""Why an action is not allowed. The prompt is built from the same checks."""

from games.interface import Action, gettext_noop
from games.warbands import targets
from games.warbands.actions import Attack, Mulligan, PlayCard, UseSkill
from games.warbands.cards import Card
from games.warbands.state import FIELD_SIZE, Creature, State


def is_resting(state: State, creature: Creature) -> bool:
    return creature.came == state.turn_number and not creature.has("haste")


def of_attacker(state: State, creature: Creature) -> str | None:
    if creature.frozen_in:
        return gettext_noop("A frozen creature cannot attack.")
    if is_resting(state, creature):
        return gettext_noop("A creature cannot attack in the turn in which it came.")
    if creature.attacks >= (2 if creature.has("twin_strike") else 1):
        return gettext_noop("That creature has already attacked this turn.")
    if creature.attack == 0:
        return gettext_noop("A creature with 0 attack cannot attack.")
    return None


def of_card(state: State, card: Card) -> str | None:
    """Or of a skill."""
    player = state.mover
    if card.type == "skill" and card.name in player.used_skills:
        return gettext_noop("You have already used that skill this turn.")
    if card.cost > player.energy:
        return gettext_noop("You do not have enough energy.")
    if card.type in ("creature", "token") and len(player.field) >= FIELD_SIZE:
        return gettext_noop("Your field is full.")
    return None


def why_not(state: State, seat: int, action: Action) -> str:
    """For an action that is not in the seat's prompt."""
    if seat != state.turn:
        return gettext_noop("It is not your turn.")
    if state.turn_number == 0:
        if isinstance(action, Mulligan):
            return gettext_noop("Name cards of your hand, each once and in ascending order.")
        return gettext_noop("First choose which cards of your opening hand to swap.")
    if state.is_turn_spent:
        return gettext_noop("Too much has happened in this turn. You can only end it.")
    match action:
        case PlayCard(card_id, target):
            if held := state.mover.held(card_id):
                return of_card(state, held.card) or _of_target(state, held.card, target)
            return gettext_noop("That card is not in your hand.")
        case UseSkill(name, target):
            if skill := state.mover.skill(name):
                return of_card(state, skill) or _of_target(state, skill, target)
            return gettext_noop("Your hero has no such skill.")
        case Attack():
            return _of_attack(state, action)
    return gettext_noop("Cards can be swapped only before the first turn.")


def _of_target(state: State, card: Card, target_id: int | None) -> str:
    allowed, target = targets.for_card(state, card), state.character(target_id)
    if not allowed:
        return gettext_noop("There is nothing that it could be aimed at.")
    if allowed == [None]:
        return gettext_noop("That needs no target.")
    if target_id is None:
        return gettext_noop("That needs a target.")
    if target and targets.is_hidden_from(state.turn, target):
        return gettext_noop("An enemy in Stealth cannot be chosen.")
    return gettext_noop("That is not a target that its text allows.")


def _of_attack(state: State, attack: Attack) -> str:
    attacker, target = state.character(attack.attacker), state.character(attack.target)
    if not isinstance(attacker, Creature) or attacker.seat != state.turn:
        return gettext_noop("Only a creature on your field can attack.")
    if refusal := of_attacker(state, attacker):
        return refusal
    if target is None or target.seat == state.turn:
        return gettext_noop("Attack an enemy creature or the enemy hero.")
    if targets.is_hidden_from(state.turn, target):
        return gettext_noop("An enemy in Stealth cannot be chosen.")
    return gettext_noop("You must attack a creature with Guard first.")
