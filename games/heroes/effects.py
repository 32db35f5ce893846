"""The parts that skills are made of. A skill's effects happen in the order listed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from msgspec.structs import replace

from games.elemental.cards import LEVEL_ONES, Card
from games.elemental.combat import fill_essence, outcome_of
from games.elemental.deck import shuffle_deck, take_top_card
from games.elemental.state import HAND_SIZE, SEATS, State, opponent
from games.heroes.actions import Target
from games.heroes.targets import HAS_WARD, NEEDS_TARGET
from games.interface import Event, Json, gettext_noop


@dataclass(frozen=True)
class Effect(ABC):
    def obstacle(self, state: State, seat: int, target: Target | None) -> str | None:
        """Why the whole skill cannot be used, judged only by what `seat` can see."""
        return None

    def why_useless(self, state: State, seat: int, target: Target | None) -> str | None:
        """Why this effect would do nothing, judged only by what `seat` can see."""
        return None

    @abstractmethod
    def happen(self, state: State, seat: int, target: Target | None) -> list[Event]:
        """`seat` is the skill's user."""


class CardEffect(Effect):
    """Changes the target. Does nothing if there is none, or if an earlier effect removed it."""

    def why_useless(self, state: State, seat: int, target: Target | None) -> str | None:
        card = target and card_at(state, target)
        if target and card:
            return self.why_useless_on(state, seat, target, card)
        return NEEDS_TARGET

    def why_useless_on(self, state: State, seat: int, target: Target, card: Card) -> str | None:
        return None

    def happen(self, state: State, seat: int, target: Target | None) -> list[Event]:
        card = target and card_at(state, target)
        return self.change(state, seat, target, card) if target and card else []

    @abstractmethod
    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        """`card` is the one at `target`."""


class Reveal(CardEffect):
    def why_useless_on(self, state: State, seat: int, target: Target, card: Card) -> str | None:
        if _is_seen(seat, target, card):
            return gettext_noop("You can already see that card.")
        return None

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        if card.face_up:
            return []
        _put(state, target, card.revealed())
        return [Event(_news("revealed", target, card))]


@dataclass(frozen=True)
class Boost(CardEffect):
    """More levels in combat, until the end of this turn."""

    levels: int = 1

    def why_useless_on(self, state: State, seat: int, target: Target, card: Card) -> str | None:
        if target.seat != seat:
            return None
        if card.is_resting(state.turn_number):
            return gettext_noop("A card that cannot attack this turn gains nothing from a level.")
        enemies = [other for other in state.players[opponent(seat)].field if other]
        if not enemies:
            return gettext_noop("Your opponent has no card to fight.")
        boosted = replace(card, bonus=card.bonus + self.levels)
        for enemy in enemies:
            for other in (enemy,) if enemy.face_up else LEVEL_ONES:
                if outcome_of(boosted, other) != outcome_of(card, other):
                    return None
        return gettext_noop("A higher level would change no fight.")

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        _put(state, target, replace(card, bonus=card.bonus + self.levels))
        return []


class Ward(CardEffect):
    """The target survives its next lost combat."""

    def why_useless_on(self, state: State, seat: int, target: Target, card: Card) -> str | None:
        return HAS_WARD if card.warded else None

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        _put(state, target, replace(card, warded=True))
        return []


class Entangle(CardEffect):
    """The target rests until its owner's next turn is over."""

    def why_useless_on(self, state: State, seat: int, target: Target, card: Card) -> str | None:
        if card.is_resting(_owners_next_turn(state, seat, target)):
            return gettext_noop("A card that already misses its next turn cannot be held back.")
        return None

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        through = _owners_next_turn(state, seat, target)
        rest = max(card.rests_through, through)
        _put(state, target, replace(card, entangled_through=through, rests_through=rest))
        return []


class Destroy(CardEffect):
    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        state.players[target.seat].bury(target.position)
        return [Event(_news("destroyed", target, card))]


class LoseLevel(CardEffect):
    """Half of the cards that the target is made of go to the graveyard. A level 1 dies."""

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        if card.level == 1:
            return Destroy().change(state, seat, target, card)
        lower = replace(card, level=card.level - 1)
        _put(state, target, lower)
        state.players[target.seat].graveyard += lower.parts()
        return [Event(_news("level_lost", target, lower))]


class FuseFromHand(CardEffect):
    """The user's own level 1 fuses with the oldest matching card in hand, and the user draws."""

    def obstacle(self, state: State, seat: int, target: Target | None) -> str | None:
        card = card_at(state, target) if target and target.seat == seat else None
        if card and card.level == 1 and card.element in state.players[seat].hand:
            return None
        return gettext_noop("That skill needs a matching card in your hand.")

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        if self.obstacle(state, seat, target):  # an earlier effect changed the hand or the card
            return []
        hand = state.players[seat].hand
        index = hand.index(card.element)
        del hand[index]
        grown = Card(card.element, 2, face_up=True)
        _put(state, target, grown)
        drawn, refill = take_top_card(state, seat)
        if drawn:
            hand.append(drawn)
        secrets = {"card_index": index, "drawn": drawn}
        return [Event(_news("grown", target, grown), seat, secrets), *refill]


class FillEssence(CardEffect):
    """The user's essence of the target's element."""

    def why_useless_on(self, state: State, seat: int, target: Target, card: Card) -> str | None:
        if _is_seen(seat, target, card) and card.element in state.players[seat].essences:
            return gettext_noop("That skill needs a card whose essence you lack.")
        return None

    def change(self, state: State, seat: int, target: Target, card: Card) -> list[Event]:
        return fill_essence(state.players[seat], seat, card)


class RefillSlot(Effect):
    """If the target is gone, its owner's top card takes the slot, face down."""

    def happen(self, state: State, seat: int, target: Target | None) -> list[Event]:
        return _summon(state, target) if target and not card_at(state, target) else []


class Summon(Effect):
    """The user's top card goes face down onto their lowest empty slot."""

    def obstacle(self, state: State, seat: int, target: Target | None) -> str | None:
        if all(state.players[seat].field):
            return gettext_noop("That skill needs an empty slot on your field.")
        return None

    def happen(self, state: State, seat: int, target: Target | None) -> list[Event]:
        field = state.players[seat].field
        return [] if all(field) else _summon(state, Target(seat, field.index(None)))


class RedrawHand(Effect):
    """The user's hand is shuffled into their deck, and they draw a new one."""

    def happen(self, state: State, seat: int, target: Target | None) -> list[Event]:
        player = state.players[seat]
        player.deck += player.hand
        shuffle_deck(state, seat)
        player.hand, player.deck = player.deck[:HAND_SIZE], player.deck[HAND_SIZE:]
        return [Event({"type": "hand_redrawn", "seat": seat}, seat, {"hand": player.hand[:]})]


class ResetDuty(Effect):
    """The user's count of turns without an attack returns to zero."""

    def why_useless(self, state: State, seat: int, target: Target | None) -> str | None:
        if state.players[seat].turns_without_attack == 0:
            return gettext_noop("Your count of turns without an attack is already zero.")
        return None

    def happen(self, state: State, seat: int, target: Target | None) -> list[Event]:
        state.players[seat].turns_without_attack = 0
        return []


def card_at(state: State, target: Target) -> Card | None:
    return state.players[target.seat].field[target.position]


def _is_seen(seat: int, target: Target, card: Card) -> bool:
    return card.face_up or target.seat == seat


def _owners_next_turn(state: State, seat: int, target: Target) -> int:
    return state.turn_number + (SEATS if target.seat == seat else 1)


def _put(state: State, target: Target, card: Card) -> None:
    state.players[target.seat].field[target.position] = card


def _summon(state: State, slot: Target) -> list[Event]:
    element, refill = take_top_card(state, slot.seat)
    if not element:
        return []
    _put(state, slot, Card(element))
    summoned = {"type": "card_summoned", "seat": slot.seat, "position": slot.position}
    return [Event(summoned, slot.seat, {"element": element}), *refill]


def _news(kind: str, target: Target, card: Card) -> Json:
    return {
        "type": kind,
        "seat": target.seat,
        "position": target.position,
        "element": card.element,
        "level": card.level,
    }
