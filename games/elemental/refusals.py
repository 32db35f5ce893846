"""Why an action is not in the prompt. Of the opponent, only which slots are filled is read."""

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.elemental.cards import TOP_LEVEL
from games.elemental.duty import must_attack
from games.elemental.state import SLOTS, Player, State, opponent
from games.interface import Action, gettext_noop

_NO_SUCH_SLOT = gettext_noop("There is no such slot: they are numbered 0 to 5.")


def objection(state: State, seat: int, action: Action) -> str | None:
    player = state.players[seat]
    if seat != state.turn:
        return gettext_noop("It is not your turn.")
    if isinstance(action, Attack):
        return _to_attack(state, seat, action)
    if must_attack(player, state.turn_number):
        return gettext_noop("You went two turns without attacking, so you must attack now.")
    if isinstance(action, PlaceCard):
        return _to_placing(player, action)
    if isinstance(action, Fuse):
        return _to_fusion(player, action)
    if isinstance(action, Discard):
        return _to_discarding(player, action)
    return None


def _to_placing(player: Player, action: PlaceCard) -> str | None:
    if not 0 <= action.card_index < len(player.hand):
        return gettext_noop("There is no such card in your hand: the first one is number 0.")
    if not _are_slots(action.position):
        return _NO_SUCH_SLOT
    if all(player.field):
        return gettext_noop("Your field is full. Fuse or discard to make room.")
    if player.field[action.position]:
        return gettext_noop("That slot is taken. Choose an empty one.")
    return None


def _to_fusion(player: Player, action: Fuse) -> str | None:
    if not _are_slots(action.index1, action.index2):
        return _NO_SUCH_SLOT
    if action.index1 == action.index2:
        return gettext_noop("A card cannot fuse with itself. Choose two cards.")
    first, second = player.field[action.index1], player.field[action.index2]
    if not first or not second:
        return gettext_noop("Fusing takes two cards, and you chose an empty slot.")
    if TOP_LEVEL in (first.level, second.level):
        return gettext_noop("Level 3 is the highest, so that card cannot fuse again.")
    if first.element != second.element:
        return gettext_noop("Only cards of the same element can fuse.")
    if first.level != second.level:
        return gettext_noop("Only cards of the same level can fuse.")
    return None


def _to_attack(state: State, seat: int, action: Attack) -> str | None:
    if not _are_slots(action.attacker_index):
        return _NO_SUCH_SLOT
    attacker = state.players[seat].field[action.attacker_index]
    if not attacker:
        return gettext_noop("You have no card in that slot to attack with.")
    if attacker.is_resting(state.turn_number):
        return gettext_noop("That card is resting. It can attack again on your next turn.")
    return _to_target(state.players[opponent(seat)], action.target_index)


def _to_target(enemy: Player, target: int | None) -> str | None:
    if target is None:
        if any(enemy.field):
            return gettext_noop("Choose a target: your opponent has cards on the field.")
        return None
    if not _are_slots(target):
        return _NO_SUCH_SLOT
    if not any(enemy.field):
        return gettext_noop("Your opponent's field is empty. Attack directly, with no target.")
    if not enemy.field[target]:
        return gettext_noop("Your opponent has no card in that slot.")
    return None


def _to_discarding(player: Player, action: Discard) -> str | None:
    if not _are_slots(action.position):
        return _NO_SUCH_SLOT
    if not all(player.field):
        return gettext_noop("You can discard only when all six of your slots are filled.")
    return None


def _are_slots(*positions: int) -> bool:
    return all(0 <= position < SLOTS for position in positions)
