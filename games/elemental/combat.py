"""Attacks: a fight between two cards, or a direct attack on an empty field."""

from typing import Literal

from msgspec.structs import replace

from games.elemental.actions import Attack
from games.elemental.cards import BEATS, Card
from games.elemental.rest import after_attacking
from games.elemental.state import Player, State, opponent
from games.interface import Event, Json

Outcome = Literal["attacker_wins", "defender_wins", "neutral", "direct"]


def defeats(card: Card, other: Card) -> bool:
    lead = card.level + card.bonus - other.level - other.bonus
    if lead == 0:
        return BEATS[card.element] == other.element
    if lead == 1:
        return BEATS[other.element] != card.element
    return lead > 1


def outcome_of(attacker: Card, defender: Card) -> Outcome:
    if defeats(attacker, defender):
        return "attacker_wins"
    return "defender_wins" if defeats(defender, attacker) else "neutral"


def attack(state: State, seat: int, action: Attack) -> list[Event]:
    player, enemy = state.players[seat], state.players[opponent(seat)]
    attacker = after_attacking(player.card_at(action.attacker_index).revealed(), state.turn_number)
    player.field[action.attacker_index] = attacker
    if action.target_index is None:
        direct = _attack_event(seat, action, attacker, None, "direct")
        return [direct, *fill_essence(player, seat, attacker)]

    defender = enemy.card_at(action.target_index).revealed()
    enemy.field[action.target_index] = defender
    outcome = outcome_of(attacker, defender)
    events = [_attack_event(seat, action, attacker, defender, outcome)]
    if outcome == "attacker_wins":
        events += _lose(enemy, opponent(seat), action.target_index, defender)
        if takes_spoils(state, defender):
            events += fill_essence(player, seat, defender)
    elif outcome == "defender_wins":
        events += _lose(player, seat, action.attacker_index, attacker)
    return events


def takes_spoils(state: State, defender: Card) -> bool:
    """Does beating this card fill the attacker's essence of its element, if that is empty?"""
    return state.rules.essences == "spoils" and not defender.warded


def fill_essence(player: Player, seat: int, card: Card) -> list[Event]:
    if card.element in player.essences:
        return []
    player.essences.append(card.element)
    return [Event({"type": "essence_filled", "seat": seat, "element": card.element})]


def _lose(owner: Player, seat: int, position: int, card: Card) -> list[Event]:
    if not card.warded:
        owner.bury(position)
        return []
    owner.field[position] = replace(card, warded=False)
    return [Event({"type": "ward_broken", "seat": seat, "position": position})]


def _fighter(card: Card) -> Json:
    if card.bonus:
        return {"element": card.element, "level": card.level, "bonus": card.bonus}
    return {"element": card.element, "level": card.level}


def _attack_event(
    seat: int, action: Attack, attacker: Card, defender: Card | None, outcome: Outcome
) -> Event:
    return Event(
        {
            "type": "attack",
            "seat": seat,
            "attacker_index": action.attacker_index,
            "target_index": action.target_index,
            "attacker": _fighter(attacker),
            "defender": defender and _fighter(defender),
            "result": outcome,
        }
    )
