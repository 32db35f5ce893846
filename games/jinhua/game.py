"""Jinhua behind the game interface."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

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
from games.jinhua.actions import AddChip, AllIn, CheckCard, Duel, Fold, Follow, ShowCard
from games.jinhua.betting import add_chip, follow
from games.jinhua.bots import easy, hard, normal
from games.jinhua.bots.spot import Spot
from games.jinhua.cards import ANTES
from games.jinhua.comparing import all_in, duel
from games.jinhua.deal import deal, setup_for
from games.jinhua.folding import fold
from games.jinhua.looking import check_cards, show_cards
from games.jinhua.prompt import legal_actions
from games.jinhua.refusals import objection
from games.jinhua.state import SEATS, State
from games.jinhua.turns import finish_turn
from games.jinhua.view import table_view

BOTS = {"easy": easy.move, "normal": normal.move, "hard": hard.move}


class Jinhua(Game[State]):
    name = "jinhua"
    title = gettext_noop("Jinhua")
    rules_version = 1
    seats = SEATS
    actions: ClassVar[tuple[type[Action], ...]] = (
        *(CheckCard, ShowCard, Follow, AddChip),
        *(Duel, AllIn, Fold),
    )
    open_table = True
    rated = False
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {"deck": tuple(ANTES)}

    def ante(self, options: Mapping[str, Any]) -> int:
        return ANTES[options.get("deck", "full")]

    def setup(self, lineup: Lineup) -> Json:
        return setup_for(lineup, lineup.options.get("deck", "full"))

    def start(self, seed: bytes, setup: Json) -> State:
        return deal(seed, setup)

    def copy(self, state: State) -> State:
        return state.copy()

    def turn(self, state: State) -> int:
        return state.turn

    def prompt(self, state: State, seat: int) -> Sequence[Action]:
        return legal_actions(state, seat)

    def why_not(self, state: State, seat: int, action: Action) -> str:
        return objection(state, seat, action) or super().why_not(state, seat, action)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        match action:
            case CheckCard():
                return [check_cards(state, seat)]
            case ShowCard():
                return [show_cards(state, seat)]
            case Follow():
                event = follow(state, seat, action)
            case AddChip():
                event = add_chip(state, seat, action)
            case Duel():
                event = duel(state, seat, action)
            case AllIn():
                event = all_in(state, seat, action)
            case _:
                return fold(state, seat)
        return [event, *finish_turn(state)]

    def time_out(self, state: State) -> list[Event]:
        return fold(state, state.turn)

    def resign(self, state: State, seat: int, reason: str) -> list[Event]:
        """However a player goes, whoever is left wins as the last one standing."""
        return fold(state, seat)

    def is_out(self, state: State, seat: int) -> bool:
        return not state.is_in(seat)

    def view(self, state: State, viewer: Viewer) -> Json:
        return table_view(state, viewer)

    def result(self, state: State) -> Result | None:
        return state.result

    def winnings(self, state: State) -> Sequence[int]:
        players = map(state.players.get, range(SEATS))
        return [player.won - player.paid if player else 0 for player in players]

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        return BOTS[level](Spot(sight), chance)
