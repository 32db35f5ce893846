"""Rules of thumb for what a skill would gain, in the points of `score`.

They judge effects and not skills, so they serve any hero. They never read a hidden card.
"""

from msgspec.structs import replace

from games.elemental.actions import Attack, Fuse, PlaceCard
from games.elemental.bots.score import WIN
from games.elemental.cards import ELEMENTS, LEVEL_ONES, Card, Element
from games.elemental.combat import defeats
from games.elemental.duty import must_attack
from games.elemental.state import opponent
from games.heroes import effects
from games.heroes.actions import Target
from games.heroes.hero import Skill
from games.heroes.state import HeroState
from games.interface import Action

_UNKNOWN_EFFECT = 0.5  # enough for a plug-in's own effect to be tried
_LUCKY_DRAW = WIN / len(ELEMENTS)
_PROBE_ODDS = 5 / 6  # that a lead of one level kills a face-down card


class Appraisal:
    """The table as the seat on turn sees it. `plan` is the move that it would make unaided."""

    def __init__(self, state: HeroState, plan: Action) -> None:
        self._state, self._seat = state, state.turn
        self._player, enemy = state.players[self._seat], state.players[opponent(self._seat)]
        self._has_spoils = state.rules.essences == "spoils"
        self._enemy_essences = enemy.essences
        self._cards = [card for card in self._player.field if card]
        self._enemies = [(slot, card) for slot, card in enumerate(enemy.field) if card]
        self._elements = [card.element for card in self._cards]
        self._missing = set(ELEMENTS).difference(self._elements)
        self._has_room = None in self._player.field
        hidden = sum(not card.face_up for _, card in self._enemies)
        at_most = hidden + len({card.element for _, card in self._enemies if card.face_up})
        # Any enemy card matters more as its field nears six elements.
        self._enemy_card = 0.4 + 0.3 * max(at_most - 3, 0)
        self._odds_of_a_new_element = 1 - (at_most - 1) / len(ELEMENTS)
        self.plan_worth = self._move_worth(plan)

    def worth(self, skill: Skill, target: Target | None) -> float:
        card = target and effects.card_at(self._state, target)
        total = 0.0
        for effect in skill.effects:
            if not isinstance(effect, effects.CardEffect | effects.RefillSlot):
                total += self._for_player(effect)
            elif target and card:
                judge = self._on_own if target.seat == self._seat else self._on_enemy
                total += judge(effect, card)
        return total

    def best_attack(self, card: Card) -> tuple[float, int | None]:
        """What one's own card could gain by attacking, and in which slot."""
        best: tuple[float, int | None] = (0.0, None)
        if not card.is_resting(self._state.turn_number):
            for slot, target in self._enemies:
                gain = self._attack_worth(card, target)
                if gain > best[0]:
                    best = (gain, slot)
        return best

    def _move_worth(self, move: Action) -> float:
        match move:
            case PlaceCard(index, _):
                return WIN if self._missing == {self._player.hand[index]} else 0.3
            case Attack(slot, None):
                return self._essence_worth(self._player.card_at(slot))
            case Attack(slot, _):
                return self.best_attack(self._player.card_at(slot))[0]
        return 0.7 if isinstance(move, Fuse) else 0.0

    def _for_player(self, effect: effects.Effect) -> float:
        has_missing = not self._missing.isdisjoint(self._player.hand)
        is_close = len(self._missing) == 1 and self._has_room
        is_bound = must_attack(self._player, self._state.turn_number)
        match effect:
            case effects.Summon():
                return _LUCKY_DRAW if is_close else 0.55
            case effects.RedrawHand():
                if is_close and not is_bound:
                    return -WIN if has_missing else WIN / 3
                held = len(self._missing.intersection(self._player.hand))
                return 0.2 * (len(self._missing) / 2 - held)  # four cards bring half of them
            case effects.ResetDuty():
                if not is_bound:
                    return 0.0
                free_turn = 0.6 if self._has_spoils else 0.3
                return WIN if is_close and has_missing else free_turn - self.plan_worth
        return _UNKNOWN_EFFECT

    def _on_own(self, effect: effects.Effect, card: Card) -> float:
        match effect:
            case effects.Boost(levels):
                boosted = replace(card, bonus=card.bonus + levels)
                return self.best_attack(boosted)[0] - self.plan_worth
            case effects.Ward():
                if card.warded:
                    return 0.0
                hunted = any(other.face_up and defeats(other, card) for _, other in self._enemies)
                return self._own_value(card) * (0.5 if hunted else 0.15)
            case effects.FuseFromHand():
                return 0.7 if any(other.level > 1 for other in self._cards) else 1.0
            case effects.FillEssence():
                return self._essence_worth(card)
            case effects.RefillSlot():
                is_spare = self._elements.count(card.element) > 1
                return _LUCKY_DRAW if is_spare and len(self._missing) == 1 else 0.25
            case effects.Destroy() | effects.LoseLevel() | effects.Entangle():
                return -self._own_value(card)
            case effects.Reveal():
                return 0.0 if card.face_up else -0.05
        return _UNKNOWN_EFFECT

    def _on_enemy(self, effect: effects.Effect, card: Card) -> float:
        match effect:
            case effects.Destroy():
                return self._enemy_value(card)
            case effects.LoseLevel():
                return self._enemy_value(card) if card.level == 1 else 1.0
            case effects.Entangle():
                if not card.face_up or card.is_resting(self._state.turn_number + 1):
                    return 0.0
                prey = (self._own_value(own) for own in self._cards if defeats(card, own))
                return 0.3 * max(prey, default=0.0)
            case effects.FillEssence():
                return self._enemy_essence_worth(card)
            case effects.Reveal():
                return 0.0 if card.face_up else 0.05 + self._scouting_worth()
            case effects.RefillSlot():
                return -self._enemy_card * self._odds_of_a_new_element
            case effects.Boost() | effects.Ward():
                return -self._enemy_card
        return _UNKNOWN_EFFECT

    def _scouting_worth(self) -> float:
        """A card that is seen can be attacked in the same turn, if one's own field beats it."""
        ready = [card for card in self._cards if not card.is_resting(self._state.turn_number)]
        beaten = sum(any(defeats(card, other) for card in ready) for other in LEVEL_ONES)
        return beaten / len(ELEMENTS) * max(self._enemy_card - self.plan_worth, 0)

    def _attack_worth(self, card: Card, target: Card) -> float:
        if target.face_up:
            odds = float(defeats(card, target))
        else:
            odds = _PROBE_ODDS if card.level + card.bonus > 1 else 0.0
        if target.warded:
            return odds * 0.2
        spoils = self._enemy_essence_worth(target) if odds and self._has_spoils else 0.0
        return odds * (self._enemy_value(target) + spoils)

    def _essence_worth(self, card: Card) -> float:
        filled = self._player.essences
        return 0.0 if card.element in filled else _next_essence_worth(filled)

    def _enemy_essence_worth(self, card: Card) -> float:
        if card.face_up:
            return self._essence_worth(card)
        filled = self._player.essences
        odds = 1 - len(filled) / len(ELEMENTS)
        return odds * (_next_essence_worth(filled) if self._has_spoils else 0.6)

    def _own_value(self, card: Card) -> float:
        value = card.level - 1 + (0.4 if self._elements.count(card.element) == 1 else 0.1)
        if self._has_spoils and card.element not in self._enemy_essences:
            value += 0.5 * _next_essence_worth(self._enemy_essences)
        return value

    def _enemy_value(self, card: Card) -> float:
        return card.level - 1 + self._enemy_card


def _next_essence_worth(filled: list[Element]) -> float:
    return WIN if len(filled) == len(ELEMENTS) - 1 else 0.6 + 0.1 * len(filled)
