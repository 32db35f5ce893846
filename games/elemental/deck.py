"""Dealing and drawing."""

from games.elemental.cards import ELEMENTS, Element
from games.elemental.rules import Rules
from games.elemental.state import HAND_SIZE, SLOTS, Player, State
from games.interface import Event
from games.shuffle import shuffled

CARDS_PER_ELEMENT = 8
NEW_DECK = tuple(element for element in ELEMENTS for _ in range(CARDS_PER_ELEMENT))


def deal(seed: bytes, rules: Rules) -> State:
    state = State(seed, (_undealt_player(), _undealt_player()), rules)
    for seat, player in enumerate(state.players):
        shuffle_deck(state, seat)
        player.hand, player.deck = player.deck[:HAND_SIZE], player.deck[HAND_SIZE:]
    return state


def shuffle_deck(state: State, seat: int) -> None:
    player = state.players[seat]
    player.deck = shuffled(player.deck, state.seed, f"deck/{seat}/{player.shuffles}")
    player.shuffles += 1


def take_top_card(state: State, seat: int) -> tuple[Element | None, list[Event]]:
    """The top card, if there is any, and the refill that an empty deck needed first."""
    player = state.players[seat]
    events = []
    if not player.deck and player.graveyard:
        player.deck, player.graveyard = player.graveyard, []
        shuffle_deck(state, seat)
        events.append(Event({"type": "deck_refilled", "seat": seat, "count": len(player.deck)}))
    return (player.deck.pop(0) if player.deck else None), events


def _undealt_player() -> Player:
    return Player(deck=list(NEW_DECK), hand=[], field=[None] * SLOTS, graveyard=[], essences=[])
