"""Changes all that a seat cannot see. It does not use `redeal`, which is what it is to check."""

from random import Random

from msgspec.structs import replace

from games.elemental import state as elemental
from games.position import Position
from games.warbands import state as warbands


def disguised(position: Position, seat: int, chance: Random) -> Position:
    state = position.game.copy(position.state)
    state.seed = chance.randbytes(32)
    chance.shuffle(state.players[seat].deck)
    if isinstance(state, warbands.State):
        _swap_for_any_cards(state, state.players[1 - seat], chance)
    else:
        _swap_with_the_deck(state.players[1 - seat], chance)
    return replace(position, state=state)


def _swap_with_the_deck(player: elemental.Player, chance: Random) -> None:
    cards = player.hand + player.deck
    chance.shuffle(cards)
    for slot, card in enumerate(player.field):
        if card and not card.face_up:
            cards.append(card.element)
            player.field[slot] = replace(card, element=cards.pop(0))
    player.hand, player.deck = cards[: len(player.hand)], cards[len(player.hand) :]


def _swap_for_any_cards(state: warbands.State, player: warbands.Player, chance: Random) -> None:
    """Even the list of the other deck is unseen."""
    cards = [card for card in state.cards.values() if card.type in ("creature", "spell")]
    player.deck = chance.choices(cards, k=len(player.deck))
    player.hand = [warbands.Held(held.id, chance.choice(cards)) for held in player.hand]
    player.deck_list = replace(player.deck_list, cards={})
