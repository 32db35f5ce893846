"""The campaign behind the game interface."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

import msgspec

from games.campaign.hints import first_that_fits
from games.campaign.levels import LESSONS
from games.campaign.stage import COMPUTER, PERSON, Side, Stage, lay_out
from games.elemental.game import Elemental
from games.elemental.winning import TURN_LIMIT
from games.heroes.duel import HeroDuel
from games.heroes.game import Heroes
from games.heroes.hero import NO_HERO
from games.heroes.state import Caster, HeroState
from games.interface import (
    Action,
    Event,
    HasTime,
    Json,
    Level,
    Lineup,
    Result,
    Sight,
    Viewer,
    gettext_noop,
)

OUT_OF_TURNS = Result((COMPUTER,), "out_of_turns")


class LevelState(HeroState, kw_only=True):
    stage: Stage


class Campaign(HeroDuel[LevelState]):
    name = "campaign"
    title = gettext_noop("Campaign")
    rules_version = 2
    rated = False
    teaches = (Elemental.name, Heroes.name)
    heroes_game: ClassVar[Heroes] = Heroes()  # lends its roster and its bots

    def levels(self) -> Sequence[Level]:
        return [lesson.describe() for lesson in LESSONS]

    def setup(self, lineup: Lineup) -> Json:
        stages = {lesson.stage.number: lesson.stage for lesson in LESSONS}
        return msgspec.json.decode(msgspec.json.encode(stages[lineup.options["level"]]), type=Json)

    def start(self, seed: bytes, setup: Json) -> LevelState:
        stage = msgspec.convert(setup, Stage)
        first, second = map(self._caster, stage.sides)
        table = lay_out(seed, stage, self.rules_in(setup))
        return LevelState(seed, table.players, table.rules, casters=(first, second), stage=stage)

    def view(self, state: LevelState, viewer: Viewer) -> Json:
        stage, view = state.stage, super().view(state, viewer)
        prompt = self.prompt(state, PERSON) if viewer == PERSON else ()
        view["level"] = {
            "number": stage.number,
            "title": stage.title,
            "goal": stage.goal.text,
            "turns_left": _turns_left(state),
            "hint": first_that_fits(stage.hints, state, prompt) if prompt else None,
        }
        if stage.goal.last_turn and "turn_limit" in view:
            view["turn_limit"] = stage.goal.last_turn
            view.pop("standing", None)  # no lead saves a person who is out of turns
        return view

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        return self.heroes_game.bot_move(sight, level, chance, has_time)

    def _caster(self, side: Side) -> Caster:
        hero = self.heroes_game.hero_named(side.hero) if side.hero else NO_HERO
        return Caster(hero, side.energy)

    def _win(self, state: LevelState, seat: int) -> Result | None:
        # The computer's own move can meet the goal too, by losing a fight.
        if state.stage.goal.is_met(state):
            return Result((PERSON,), "goal")
        return super()._win(state, seat)

    def _next_turn(self, state: LevelState, last_turn: int = TURN_LIMIT) -> list[Event]:
        goal = state.stage.goal
        if goal.last_turn is None:
            return super()._next_turn(state, last_turn)
        events = super()._next_turn(state, goal.last_turn)
        if state.result:
            state.result = OUT_OF_TURNS
        return events


def _turns_left(state: LevelState) -> int | None:
    """The person's own, with the one under way."""
    turns = state.stage.goal.turns
    if turns is None:
        return None
    return 0 if state.result == OUT_OF_TURNS else turns - state.turn_number // 2
