"""Hints name cards and not ids, so they still fit after a player has gone their own way.

They read nothing that the player on turn cannot see.
"""

from collections.abc import Sequence

import msgspec

from games.interface import Action, Json
from games.warbands import actions
from games.warbands.state import Character, Creature, State

ANY = ""  # creature
ENEMY_HERO = 1  # its id
Aim = str | int  # a creature's name, ANY or ENEMY_HERO


class Move(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    """Describes some of the actions in a prompt."""

    def fits(self, state: State, action: Action) -> bool:
        raise NotImplementedError


class Swap(Move, frozen=True, tag="swap"):
    card: str

    def fits(self, state: State, action: Action) -> bool:
        ids = tuple(held.id for held in state.mover.hand if held.card.name == self.card)
        return action == actions.Mulligan(ids)


class Play(Move, frozen=True, tag="play"):
    card: str = ANY
    target: Aim | None = None

    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, actions.PlayCard):
            return False
        held = state.mover.held(action.card)
        assert held
        named = self.card in (ANY, held.card.name)
        return named and _is(state.character(action.target), self.target)


class Attack(Move, frozen=True, tag="attack"):
    attacker: str
    target: Aim
    kills: bool = False  # only if it does

    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, actions.Attack):
            return False
        attacker, target = state.character(action.attacker), state.character(action.target)
        assert isinstance(attacker, Creature)
        assert target
        named = _is(attacker, self.attacker) and _is(target, self.target)
        return named and (not self.kills or attacker.attack >= target.life)


class UseSkill(Move, frozen=True, tag="use_skill"):
    target: Aim

    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, actions.UseSkill):
            return False
        return _is(state.character(action.target), self.target)


class EndTurn(Move, frozen=True, tag="end_turn"):
    def fits(self, state: State, action: Action) -> bool:
        return isinstance(action, actions.EndTurn)


class Hint(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    move: Swap | Play | Attack | UseSkill | EndTurn | None = None  # it fits only while it is legal
    turn: int | None = None  # the only one of the player's own turns on which it fits
    doomed: bool = False  # it fits only if the player's hero may not live to see another turn


def first_that_fits(hints: Sequence[Hint], state: State, prompt: Sequence[Action]) -> Json | None:
    own_turn = (state.turn_number + 1) // 2
    for hint in hints:
        if hint.turn not in (None, own_turn) or (hint.doomed and not _is_doomed(state)):
            continue
        if hint.move is None:
            return {"text": hint.text, "action": None}
        for action in prompt:
            if hint.move.fits(state, action):
                return {
                    "text": hint.text,
                    "action": msgspec.json.decode(msgspec.json.encode(action)),
                }
    return None


def _is(character: Character | None, aim: Aim | None) -> bool:
    if isinstance(character, Creature):
        return aim in (ANY, character.card.name)
    return aim == (character.id if character else None)


def _is_doomed(state: State) -> bool:
    player, enemy = state.mover, state.players[1 - state.turn]
    fatigue = 0 if player.deck else player.fatigue + 1
    return sum(creature.attack for creature in enemy.field) + fatigue >= player.life
