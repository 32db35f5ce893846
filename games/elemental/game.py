"""Elemental Battlecards behind the game interface."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.bots import easy, hard, normal
from games.elemental.combat import attack
from games.elemental.deck import deal
from games.elemental.duty import must_attack
from games.elemental.field import discard, place
from games.elemental.fusion import fuse
from games.elemental.prompt import legal_actions
from games.elemental.refusals import objection
from games.elemental.state import SEATS, State, opponent
from games.elemental.turns import finish_turn
from games.elemental.view import table_view
from games.interface import Action, Event, Game, HasTime, Json, Result, Sight, Viewer


class Elemental(Game[State]):
    name = "elemental"
    title = "Elemental Battlecards"
    rules_version = 1
    seats = SEATS
    actions: ClassVar[tuple[type[Action], ...]] = (PlaceCard, Fuse, Attack, Discard, EndTurn)

    def start(self, seed: bytes, setup: Json) -> State:
        return deal(seed)

    def copy(self, state: State) -> State:
        return state.copy()

    def turn(self, state: State) -> int:
        return state.turn

    def prompt(self, state: State, seat: int) -> Sequence[Action]:
        if state.result or seat != state.turn:
            return ()
        return legal_actions(state)

    def why_not(self, state: State, seat: int, action: Action) -> str:
        return objection(state, seat, action) or super().why_not(state, seat, action)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        if isinstance(action, PlaceCard):
            events = place(state, seat, action)
        elif isinstance(action, Attack):
            events = attack(state, seat, action)
        elif isinstance(action, Fuse):
            events = fuse(state, seat, action)
        elif isinstance(action, Discard):
            events = discard(state, seat, action)
        else:
            events = [Event({"type": "end_turn", "seat": seat})]
        return events + finish_turn(state, attacked=isinstance(action, Attack))

    def time_out(self, state: State) -> list[Event]:
        if must_attack(state.players[state.turn]):
            # Or waiting would dodge the duty.
            return self.apply(state, state.turn, legal_actions(state)[0])
        return finish_turn(state, attacked=False)

    def resign(self, state: State, seat: int, reason: str) -> list[Event]:
        state.result = Result((opponent(seat),), reason)
        return []

    def view(self, state: State, viewer: Viewer) -> Json:
        return table_view(state, viewer)

    def result(self, state: State) -> Result | None:
        return state.result

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        if level == "easy":
            return easy.move(sight, chance)
        if level == "normal":
            return normal.move(sight)
        if level == "hard":
            return hard.move(self, sight, chance, has_time)
        raise ValueError(f"There is no bot of level {level!r}.")
