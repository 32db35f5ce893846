"""What a seat knows beyond its view, from the set, its own deck and the events so far."""

from operator import attrgetter

import msgspec

from games.warbands.cards import Card, Deck, Rules
from games.warbands.deal import with_summoned
from games.warbands.state import Creature, Held, SpotToken, State


class Known(msgspec.Struct, frozen=True):
    rules: Rules
    # Only those that it has seen or owns: all of a match's would give the other deck away.
    cards: dict[str, Card]
    deck: Deck
    undrawn: list[Card]  # by name, and so not in the deck's order
    hand: list[Held]
    fields: list[list[Creature]]  # by seat
    next_id: int
    steps: int
    work_left: int


def known(state: State, seat: int) -> Known:
    own = state.players[seat]
    seen = [state.cards[name] for name in own.deck_list.cards]
    seen += [held.card for held in own.hand]
    for player in state.players:
        seen += [*player.skills, *(creature.card for creature in player.field)]
    return Known(
        rules=state.rules,
        cards=with_summoned((c for c in seen if not isinstance(c, SpotToken)), state.cards),
        deck=own.deck_list,
        undrawn=sorted(own.deck, key=attrgetter("name")),
        hand=own.hand[:],
        fields=[[creature.copy() for creature in player.field] for player in state.players],
        next_id=state.next_id,
        steps=state.steps,
        work_left=state.work_limit - state.work,
    )
