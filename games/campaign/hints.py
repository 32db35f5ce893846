"""Hints name cards and not slots, so they still fit after a player has gone their own way.

They read nothing that the player on turn cannot see.
"""

from collections.abc import Sequence

import msgspec

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.elemental.cards import Element
from games.elemental.combat import defeats
from games.elemental.duty import must_attack
from games.elemental.state import Player, State, opponent
from games.heroes.actions import UseSkill
from games.heroes.effects import card_at
from games.interface import Action, Json


class Move(msgspec.Struct, frozen=True, tag_field="kind"):
    """Describes some of the actions in a prompt."""

    def fits(self, state: State, action: Action) -> bool:
        raise NotImplementedError


class PlaceMissing(Move, frozen=True, tag="place_missing"):
    def fits(self, state: State, action: Action) -> bool:
        player = _mover(state)
        return isinstance(action, PlaceCard) and not _held(player, player.hand[action.card_index])


class PlaceAny(Move, frozen=True, tag="place_any"):
    def fits(self, state: State, action: Action) -> bool:
        return isinstance(action, PlaceCard)


class FusePair(Move, frozen=True, tag="fuse_pair"):
    level: int

    def fits(self, state: State, action: Action) -> bool:
        return isinstance(action, Fuse) and _mover(state).card_at(action.index1).level == self.level


class DiscardSpare(Move, frozen=True, tag="discard_spare"):
    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, Discard):
            return False
        player = _mover(state)
        return _held(player, player.card_at(action.position).element) > 1


class Defeat(Move, frozen=True, tag="defeat"):
    """An attack on a face-up card that is sure to win."""

    attacker: Element
    target: Element

    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, Attack) or action.target_index is None:
            return False
        card = _mover(state).card_at(action.attacker_index)
        other = state.players[opponent(state.turn)].card_at(action.target_index)
        named = (card.element, other.element) == (self.attacker, self.target)
        return other.face_up and named and defeats(card, other)


class DoDuty(Move, frozen=True, tag="do_duty"):
    def fits(self, state: State, action: Action) -> bool:
        return isinstance(action, Attack) and must_attack(_mover(state), state.turn_number)


class TakeEssence(Move, frozen=True, tag="take_essence"):
    element: Element

    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, Attack) or action.target_index is not None:
            return False
        player = _mover(state)
        element = player.card_at(action.attacker_index).element
        return element == self.element and element not in player.essences


class Cast(Move, frozen=True, tag="cast"):
    skill: str
    target: Element | None = None

    def fits(self, state: State, action: Action) -> bool:
        if not isinstance(action, UseSkill) or action.skill != self.skill:
            return False
        if action.target is None:
            return self.target is None
        card = card_at(state, action.target)
        if not card or not (card.face_up or action.target.seat == state.turn):
            return False
        return card.element == self.target


AnyMove = PlaceMissing | PlaceAny | FusePair | DiscardSpare | Defeat | DoDuty | TakeEssence | Cast


class Hint(msgspec.Struct, frozen=True):
    text: str
    move: AnyMove | None = None  # if there is one, the hint fits only while it can be made
    turn: int | None = None  # the only one of the player's own turns on which it fits


def first_that_fits(hints: Sequence[Hint], state: State, prompt: Sequence[Action]) -> Json | None:
    own_turn = (state.turn_number + 1) // 2
    for hint in hints:
        if hint.turn not in (None, own_turn):
            continue
        if hint.move is None:
            return {"text": hint.text, "action": None}
        for action in prompt:
            if hint.move.fits(state, action):
                return {"text": hint.text, "action": msgspec.to_builtins(action)}
    return None


def _mover(state: State) -> Player:
    return state.players[state.turn]


def _held(player: Player, element: Element) -> int:
    return sum(card.element == element for card in player.field if card)
