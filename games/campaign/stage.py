"""What a level is made of. All of it is stored with the match, so an edit spoils no replay."""

from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta

from games.campaign.hints import Hint
from games.elemental.cards import TOP_LEVEL, Card, Element
from games.elemental.deck import NEW_DECK, shuffle_deck
from games.elemental.duty import TURNS_BEFORE_DUTY
from games.elemental.rules import Rules
from games.elemental.state import HAND_SIZE, SLOTS, Player, State
from games.elemental.winning import TURN_LIMIT
from games.heroes.state import FIRST_ENERGY, MOST_ENERGY

PERSON, COMPUTER = 0, 1


class Placed(msgspec.Struct, frozen=True):
    element: Element
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)] = 1
    face_up: bool = True


class Side(msgspec.Struct, frozen=True, kw_only=True):
    """Where a player begins. The rest of their 48 cards are shuffled, and lie under `deck`."""

    hero: str = ""
    energy: Annotated[int, Meta(ge=0, le=MOST_ENERGY)] = FIRST_ENERGY
    field: Annotated[tuple[Placed, ...], Meta(max_length=SLOTS)] = ()  # from slot 0
    deck: tuple[Element, ...] = ()  # top first. The first four are the opening hand.
    essences: tuple[Element, ...] = ()
    turns_without_attack: Annotated[int, Meta(ge=0, le=TURNS_BEFORE_DUTY)] = 0


class Goal(msgspec.Struct, frozen=True):
    """The game's own wins always count too, for both sides."""

    text: str
    bury: tuple[Element, ...] = ()  # level-1 cards to send to the computer's graveyard
    turns: Annotated[int, Meta(ge=1, le=TURN_LIMIT // 2)] | None = None  # of the person's own

    @property
    def last_turn(self) -> int | None:
        """Counting both sides' turns."""
        return self.turns and 2 * self.turns - 1

    def is_met(self, state: State) -> bool:
        return bool(self.bury) and Counter(self.bury) <= Counter(state.players[COMPUTER].graveyard)


class Stage(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    title: str
    goal: Goal
    sides: tuple[Side, Side]  # the person's, then the computer's
    hints: tuple[Hint, ...]  # the first that fits is shown


def lay_out(seed: bytes, stage: Stage, rules: Rules) -> State:
    first, second = map(_undealt_player, stage.sides)
    state = State(seed, (first, second), rules)
    for seat, (player, side) in enumerate(zip(state.players, stage.sides, strict=True)):
        shuffle_deck(state, seat)
        cards = [*side.deck, *player.deck]
        player.hand, player.deck = cards[:HAND_SIZE], cards[HAND_SIZE:]
    return state


def _undealt_player(side: Side) -> Player:
    cards = [Card(card.element, card.level, card.face_up) for card in side.field]
    unnamed = list(NEW_DECK)
    for element in (*side.deck, *(part for card in cards for part in card.parts())):
        if element not in unnamed:
            raise ValueError(f"A side has more {element} cards than a deck holds.")
        unnamed.remove(element)
    return Player(
        deck=unnamed,
        hand=[],
        field=[*cards, *[None] * (SLOTS - len(cards))],
        graveyard=[],
        essences=list(side.essences),
        turns_without_attack=side.turns_without_attack,
    )
