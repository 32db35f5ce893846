"""The course of a match, which Elemental Battlecards shares with the games that build on it."""

from collections.abc import Sequence
from typing import ClassVar

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.combat import attack
from games.elemental.duty import must_attack
from games.elemental.field import discard, place
from games.elemental.fusion import fuse
from games.elemental.prompt import legal_actions
from games.elemental.redeal import redeal
from games.elemental.refusals import objection
from games.elemental.rules import Rules, rules_in
from games.elemental.state import SEATS, AnyState, opponent
from games.elemental.turns import next_playable_turn
from games.elemental.view import table_view
from games.elemental.winning import TURN_LIMIT, outright_win
from games.interface import Action, Event, Game, Json, Result, Viewer


class Duel(Game[AnyState]):
    seats = SEATS
    actions: ClassVar[tuple[type[Action], ...]] = (PlaceCard, Fuse, Attack, Discard, EndTurn)

    def rules_in(self, setup: Json) -> Rules:
        return rules_in(setup)

    def copy(self, state: AnyState) -> AnyState:
        return state.copy()

    def turn(self, state: AnyState) -> int:
        return state.turn

    def prompt(self, state: AnyState, seat: int) -> Sequence[Action]:
        if state.result or seat != state.turn:
            return ()
        return legal_actions(state)

    def why_not(self, state: AnyState, seat: int, action: Action) -> str:
        return objection(state, seat, action) or super().why_not(state, seat, action)

    def apply(self, state: AnyState, seat: int, action: Action) -> list[Event]:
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
        return events + self._finish_turn(state, attacked=isinstance(action, Attack))

    def time_out(self, state: AnyState) -> list[Event]:
        if must_attack(state.players[state.turn], state.turn_number):
            # Or waiting would dodge the duty.
            return self.apply(state, state.turn, legal_actions(state)[0])
        return self._finish_turn(state, attacked=False)

    def resign(self, state: AnyState, seat: int, reason: str) -> list[Event]:
        state.result = Result((opponent(seat),), reason)
        return []

    def view(self, state: AnyState, viewer: Viewer) -> Json:
        return table_view(state, viewer)

    def result(self, state: AnyState) -> Result | None:
        return state.result

    def redeal(self, state: AnyState, viewer: Viewer, seed: bytes) -> None:
        redeal(state, viewer, seed)

    def _finish_turn(self, state: AnyState, *, attacked: bool) -> list[Event]:
        seat = state.turn
        player = state.players[seat]
        player.turns_without_attack = 0 if attacked else player.turns_without_attack + 1
        # No action adds to the opponent's field or essences, so only the mover's are checked.
        state.result = self._win(state, seat)
        return [] if state.result else self._next_turn(state)

    def _win(self, state: AnyState, seat: int) -> Result | None:
        return outright_win(state, seat)

    def _next_turn(self, state: AnyState, last_turn: int = TURN_LIMIT) -> list[Event]:
        return next_playable_turn(state, last_turn)
