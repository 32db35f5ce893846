"""Heroes behind the game interface."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

import msgspec

from games.elemental.deck import deal
from games.elemental.rules import CHOICES, chosen_by
from games.heroes.bots import easy, hard, normal
from games.heroes.bots.guess import visible_state
from games.heroes.duel import HeroDuel
from games.heroes.hero import Hero
from games.heroes.review import HeroPlayouts, features
from games.heroes.roster import ROSTER
from games.heroes.state import Caster, HeroState
from games.interface import Action, HasTime, Json, Lineup, Sight, gettext_noop


class Setup(msgspec.Struct):
    heroes: tuple[str, str]


class Heroes(HeroDuel[HeroState]):
    name = "heroes"
    title = gettext_noop("Heroes")
    rules_version = 10  # 2 to 9 belong to plug-ins that added heroes to version 1
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = CHOICES
    roster: ClassVar[tuple[Hero, ...]] = ROSTER
    reviews = True
    playouts = HeroPlayouts

    def heroes(self) -> Sequence[Json]:
        return [hero.describe() for hero in self.roster]

    def hero_named(self, name: str) -> Hero:
        for hero in self.roster:
            if hero.name == name:
                return hero
        raise ValueError(f"There is no hero named {name!r}.")

    def setup(self, lineup: Lineup) -> Json:
        default = self.roster[0].name
        heroes = [(entrant and entrant.hero) or default for entrant in lineup.entrants]
        return {"heroes": heroes} | chosen_by(lineup)

    def start(self, seed: bytes, setup: Json) -> HeroState:
        first, second = map(self.hero_named, msgspec.convert(setup, Setup).heroes)
        table = deal(seed, self.rules_in(setup))
        return HeroState(seed, table.players, table.rules, casters=(Caster(first), Caster(second)))

    def estimate(self, state: HeroState) -> float:
        return features(state).chance()

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        visible = visible_state(sight, self.hero_named)
        if level == "easy":
            return easy.move(sight, visible, chance)
        if level == "normal":
            return normal.move(sight, visible)
        if level == "hard":
            return hard.move(self, sight, visible, chance, has_time)
        raise ValueError(f"There is no bot of level {level!r}.")
