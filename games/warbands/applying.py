"""Carries out an action from the prompt, or a timeout."""

from games.interface import Action, Event
from games.warbands import combat, playing, turns
from games.warbands.actions import Attack, Mulligan, PlayCard, UseSkill
from games.warbands.move import Move
from games.warbands.state import State


def apply(state: State, action: Action) -> list[Event]:
    move, turn_number = Move(state), state.turn_number
    state.steps += 1
    match action:
        case Attack():
            combat.attack(move, action)
        case PlayCard():
            playing.play_card(move, action)
        case UseSkill():
            playing.use_skill(move, action)
        case Mulligan(cards):
            turns.mulligan(move, cards)
        case _:
            move.tell({"type": "end_turn", "seat": state.turn})
            turns.end_turn(move)
    turns.end_spent_turns(move, turn_number)
    return move.events


def time_out(state: State) -> list[Event]:
    move, turn_number = Move(state), state.turn_number
    if turn_number == 0:
        turns.mulligan(move, ())
    else:
        turns.end_turn(move)
    turns.end_spent_turns(move, turn_number)
    return move.events
