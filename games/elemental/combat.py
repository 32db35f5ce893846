"""Attacks: a fight between two cards, or a direct attack on an empty field."""

from typing import Literal

from games.elemental.actions import Attack
from games.elemental.cards import BEATS, Card
from games.elemental.rest import after_attacking
from games.elemental.state import Player, State, opponent
from games.interface import Event

Outcome = Literal["attacker_wins", "defender_wins", "neutral", "direct"]


def defeats(card: Card, other: Card) -> bool:
    lead = card.level - other.level
    if lead == 0:
        return BEATS[card.element] == other.element
    if lead == 1:
        return BEATS[other.element] != card.element
    return lead > 1


def attack(state: State, seat: int, action: Attack) -> list[Event]:
    player, enemy = state.players[seat], state.players[opponent(seat)]
    attacker = after_attacking(player.card_at(action.attacker_index).revealed(), state.turn_number)
    player.field[action.attacker_index] = attacker
    if action.target_index is None:
        direct = _attack_event(seat, action, attacker, None, "direct")
        return [direct, *fill_essence(player, seat, attacker)]

    defender = enemy.card_at(action.target_index).revealed()
    enemy.field[action.target_index] = defender
    outcome: Outcome = "neutral"
    if defeats(attacker, defender):
        outcome = "attacker_wins"
        enemy.bury(action.target_index)
    elif defeats(defender, attacker):
        outcome = "defender_wins"
        player.bury(action.attacker_index)
    return [_attack_event(seat, action, attacker, defender, outcome)]


def fill_essence(player: Player, seat: int, card: Card) -> list[Event]:
    if card.element in player.essences:
        return []
    player.essences.append(card.element)
    return [Event({"type": "essence_filled", "seat": seat, "element": card.element})]


def _attack_event(
    seat: int, action: Attack, attacker: Card, defender: Card | None, outcome: Outcome
) -> Event:
    return Event(
        {
            "type": "attack",
            "seat": seat,
            "attacker_index": action.attacker_index,
            "target_index": action.target_index,
            "attacker": {"element": attacker.element, "level": attacker.level},
            "defender": defender and {"element": defender.element, "level": defender.level},
            "result": outcome,
        }
    )
