"""From a bot's view to a state that the rules can work on."""

from collections import Counter
from random import Random
from typing import Generic

from msgspec.structs import replace

from games.elemental.cards import ELEMENTS, Card, Element
from games.elemental.deck import NEW_DECK
from games.elemental.rules import VERSION_1, Rules
from games.elemental.state import AnyState, Player, State, opponent
from games.elemental.winning import outright_win
from games.interface import Json, Sight

# A face-down card is always of level 1. Its element here is a placeholder, not to be read.
_UNKNOWN = Card(ELEMENTS[0])


def visible_state(sight: Sight) -> State:
    """No decks, no enemy hand, and placeholders for the enemy's face-down cards."""
    turn_number = sight.view["turn_number"]
    # A card that rests now misses its owner's present or coming turn.
    first, second = (
        _read_player(player, rests_through=turn_number + (seat != sight.seat))
        for seat, player in enumerate(sight.view["players"])
    )
    rules = Rules(sight.view["essences_rule"]) if "essences_rule" in sight.view else VERSION_1
    return State(b"", (first, second), rules, turn_number)


class Guesser(Generic[AnyState]):
    """Deals the cards that a seat cannot see, in any way that its view leaves possible."""

    def __init__(self, sight: Sight, visible: AnyState) -> None:
        self._visible: AnyState = visible
        self._seat, self._enemy_seat = sight.seat, opponent(sight.seat)
        own, enemy = (self._visible.players[seat] for seat in (self._seat, self._enemy_seat))
        self._hand_count: int = sight.view["players"][self._enemy_seat]["hand_count"]
        self._face_down = [
            (slot, card) for slot, card in enumerate(enemy.field) if card and not card.face_up
        ]
        self._own_unseen = _unseen(own, sees_secrets=True)
        self._enemy_unseen = _unseen(enemy, sees_secrets=False)

    def guess(self, chance: Random) -> AnyState:
        state = self._visible.copy()
        state.players[self._seat].deck = _shuffled(self._own_unseen, chance)
        enemy = state.players[self._enemy_seat]
        while True:
            cards = _shuffled(self._enemy_unseen, chance)
            for slot, card in self._face_down:
                enemy.field[slot] = replace(card, element=cards.pop())
            enemy.hand, enemy.deck = cards[: self._hand_count], cards[self._hand_count :]
            # The match goes on, so the face-down cards do not complete the six elements.
            if not self._face_down or not outright_win(state, self._enemy_seat):
                return state


def _read_player(view: Json, rests_through: int) -> Player:
    return Player(
        deck=[],
        hand=list(view["hand"] or ()),
        field=[card and _read_card(card, rests_through) for card in view["field"]],
        graveyard=list(view["graveyard"]),
        essences=list(view["essences"]),
        turns_without_attack=view["turns_without_attack"],
    )


def _read_card(view: Json, rests_through: int) -> Card:
    if "element" not in view:
        return _UNKNOWN
    rest = rests_through if view["resting"] else 0
    return Card(view["element"], view["level"], view["face_up"], rests_through=rest)


def _unseen(player: Player, *, sees_secrets: bool) -> list[Element]:
    seen = player.hand + player.graveyard
    for card in player.field:
        if card and (card.face_up or sees_secrets):
            seen += card.parts()
    return list((Counter(NEW_DECK) - Counter(seen)).elements())


def _shuffled(cards: list[Element], chance: Random) -> list[Element]:
    # Twice as quick as `chance.shuffle`.
    return sorted(cards, key=lambda _: chance.random())
