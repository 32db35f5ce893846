"""Warbands behind the game interface."""

from collections.abc import Sequence
from random import Random

from games.interface import (
    Action,
    Event,
    Game,
    HasTime,
    Json,
    Lineup,
    Result,
    Sight,
    Viewer,
    gettext_noop,
)
from games.warbands import applying, bots, deal, refusals
from games.warbands.actions import ACTIONS
from games.warbands.forecast import forecast
from games.warbands.known import Known, known
from games.warbands.prompt import prompt
from games.warbands.redeal import redeal
from games.warbands.review.features import features
from games.warbands.review.playouts import WarbandsPlayouts
from games.warbands.state import State
from games.warbands.view import view


class Warbands(Game[State]):
    name = "warbands"
    title = gettext_noop("Warbands")
    rules_version = 1
    seats = 2
    actions = ACTIONS
    turn_seconds = 75
    uses_decks = True
    reviews = True
    playouts = WarbandsPlayouts

    def setup(self, lineup: Lineup) -> Json:
        return deal.setup_for(lineup)

    def start(self, seed: bytes, setup: Json) -> State:
        return deal.deal(seed, setup)

    def copy(self, state: State) -> State:
        return state.copy()

    def turn(self, state: State) -> int:
        return state.turn

    def prompt(self, state: State, seat: int) -> Sequence[Action]:
        return prompt(state) if seat == state.turn else ()

    def why_not(self, state: State, seat: int, action: Action) -> str:
        return refusals.why_not(state, seat, action)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        return applying.apply(state, action)

    def time_out(self, state: State) -> list[Event]:
        return applying.time_out(state)

    def resign(self, state: State, seat: int, reason: str) -> list[Event]:
        state.result = Result((1 - seat,), reason)
        return []

    def view(self, state: State, viewer: Viewer) -> Json:
        return view(state, viewer)

    def result(self, state: State) -> Result | None:
        return state.result

    def known(self, state: State, seat: int) -> Known:
        return known(state, seat)

    def forecast(self, sight: Sight, action: Action) -> Json:
        return forecast(sight, action)

    def redeal(self, state: State, viewer: Viewer, seed: bytes) -> None:
        redeal(state, viewer, seed)

    def estimate(self, state: State) -> float:
        return features(state).chance()

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        return bots.choose(sight, level, chance, has_time)
