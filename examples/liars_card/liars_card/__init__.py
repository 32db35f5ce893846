"""Liar's Card. Each player holds one hidden card, from 1 to 9, and they bid on the sum of both.

Bid higher, or call the last bid a lie. Whoever is wrong loses a life, and new cards are dealt.
"""

from dataclasses import dataclass, field

from games.interface import Action, Audience, Event, Game, Json, Result, Viewer, turn_changed
from games.shuffle import shuffled

CARDS = range(1, 10)
HIGHEST_SUM = 17
LOWEST_BID = 6
LARGEST_STEP = 3
LIVES = 3


class Bid(Action, tag="bid", frozen=True):
    total: int


class Call(Action, tag="call_a_lie", frozen=True):
    pass


@dataclass
class State:
    seed: bytes
    cards: list[int] = field(default_factory=list)
    lives: list[int] = field(default_factory=lambda: [LIVES, LIVES])
    round: int = 0
    bid: int | None = None
    turn: int = 0
    turn_number: int = 1
    result: Result | None = None


class LiarsCard(Game[State]):
    name = "liars_card"
    title = "Liar’s Card"
    rules_version = 1
    seats = 2
    actions = (Bid, Call)

    def start(self, seed: bytes, setup: Json) -> State:
        state = State(seed)
        deal(state)
        return state

    def turn(self, state: State) -> int:
        return state.turn

    def prompt(self, state: State, seat: int) -> list[Action]:
        if seat != state.turn:
            return []
        lowest = state.bid + 1 if state.bid else LOWEST_BID
        totals = range(lowest, HIGHEST_SUM + 1)[:LARGEST_STEP]
        bids: list[Action] = [Bid(total) for total in totals]
        return [*bids, Call()] if state.bid else bids

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        if isinstance(action, Bid):
            state.bid = action.total
            bid = Event({"type": "bid", "seat": seat, "total": action.total})
            return [bid, give_turn(state, 1 - seat)]
        assert state.bid
        call = Event({"type": "call_a_lie", "seat": seat, "cards": list(state.cards)})
        return [call, *lose_life(state, seat if sum(state.cards) >= state.bid else 1 - seat)]

    def time_out(self, state: State) -> list[Event]:
        return lose_life(state, state.turn)

    def resign(self, state: State, seat: int, reason: str) -> list[Event]:
        state.result = Result((1 - seat,), reason)
        return []

    def view(self, state: State, viewer: Viewer) -> Json:
        players = [
            {"card": card if viewer in (seat, Audience.ALL_SEEING) else None, "lives": lives}
            for seat, (card, lives) in enumerate(zip(state.cards, state.lives, strict=True))
        ]
        return {
            "how_to_play": "Cards run from 1 to 9. Bid on the sum of both, or call the bid a lie.",
            "round": state.round,
            "bid": state.bid,
            "players": players,
        }

    def result(self, state: State) -> Result | None:
        return state.result


def deal(state: State) -> None:
    state.round += 1
    state.bid = None
    state.cards = shuffled(CARDS, state.seed, f"round/{state.round}")[:2]


def give_turn(state: State, seat: int) -> Event:
    state.turn = seat
    state.turn_number += 1
    return turn_changed(seat, state.turn_number)


def lose_life(state: State, seat: int) -> list[Event]:
    state.lives[seat] -= 1
    lost = Event({"type": "loses_a_life", "seat": seat})
    if not state.lives[seat]:
        state.result = Result((1 - seat,), "last_one_alive")
        return [lost]
    deal(state)
    return [lost, give_turn(state, seat)]
