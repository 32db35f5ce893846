"""Heroes behind the game interface."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from games.elemental.deck import deal
from games.elemental.duel import Duel
from games.elemental.duty import must_skip
from games.elemental.state import SEATS, opponent
from games.elemental.turns import skip_turn
from games.elemental.winning import TURN_LIMIT
from games.heroes import skills
from games.heroes.actions import UseSkill
from games.heroes.bots import easy, hard, normal
from games.heroes.bots.guess import visible_state
from games.heroes.hero import Hero
from games.heroes.roster import ROSTER
from games.heroes.state import MOST_ENERGY, Caster, HeroState
from games.heroes.view import heroes_view
from games.interface import Action, Event, HasTime, Json, Lineup, Sight, Viewer, gettext_noop


class Setup(msgspec.Struct):
    heroes: tuple[str, str]


class Heroes(Duel[HeroState]):
    name = "heroes"
    title = gettext_noop("Heroes")
    rules_version = 1
    actions: ClassVar[tuple[type[Action], ...]] = (*Duel.actions, UseSkill)
    roster: ClassVar[tuple[Hero, ...]] = ROSTER

    def heroes(self) -> Sequence[Json]:
        return [hero.describe() for hero in self.roster]

    def hero_named(self, name: str) -> Hero:
        for hero in self.roster:
            if hero.name == name:
                return hero
        raise ValueError(f"There is no hero named {name!r}.")

    def setup(self, lineup: Lineup) -> Json:
        default = self.roster[0].name
        return {"heroes": [(entrant and entrant.hero) or default for entrant in lineup.entrants]}

    def start(self, seed: bytes, setup: Json) -> HeroState:
        first, second = map(self.hero_named, msgspec.convert(setup, Setup).heroes)
        return HeroState(seed, deal(seed).players, casters=(Caster(first), Caster(second)))

    def prompt(self, state: HeroState, seat: int) -> Sequence[Action]:
        moves = super().prompt(state, seat)
        return [*moves, *skills.legal_uses(state)] if moves else ()

    def why_not(self, state: HeroState, seat: int, action: Action) -> str:
        if isinstance(action, UseSkill) and seat == state.turn:
            return skills.objection(state, action) or super().why_not(state, seat, action)
        return super().why_not(state, seat, action)

    def apply(self, state: HeroState, seat: int, action: Action) -> list[Event]:
        if not isinstance(action, UseSkill):
            return super().apply(state, seat, action)
        events = skills.use(state, action)
        state.result = self._win(state, seat) or self._win(state, opponent(seat))
        if not state.result and must_skip(state.players[seat]):
            events.append(skip_turn(state))
            events += self._next_turn(state)
        return events

    def view(self, state: HeroState, viewer: Viewer) -> Json:
        return heroes_view(state, viewer)

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        visible = visible_state(sight, self.hero_named)
        if level == "easy":
            return easy.move(sight, visible, chance)
        if level == "normal":
            return normal.move(sight, visible)
        if level == "hard":
            return hard.move(self, sight, visible, chance, has_time)
        raise ValueError(f"There is no bot of level {level!r}.")

    def _next_turn(self, state: HeroState, last_turn: int = TURN_LIMIT) -> list[Event]:
        if state.used_this_turn:
            state.used_this_turn = ()
            _clear_bonuses(state)
        ended = state.turn_number
        events = super()._next_turn(state, last_turn)
        for turns_before in range(ended, state.turn_number):  # skipped turns bring energy too
            caster = state.casters[turns_before % SEATS]
            caster.energy = min(caster.energy + 1, MOST_ENERGY)
        return events


def _clear_bonuses(state: HeroState) -> None:
    for player in state.players:
        for slot, card in enumerate(player.field):
            if card and card.bonus:
                player.field[slot] = replace(card, bonus=0)
