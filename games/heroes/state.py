"""Elemental's table, with a hero on each side."""

from typing import Self, TypeVar

import msgspec
from msgspec.structs import replace

from games.elemental.state import State
from games.heroes.hero import Hero, Skill

MOST_ENERGY = 5
# Seat 0 starts with none, but has gained its first turn's by the time that anybody looks.
FIRST_ENERGY = 1


class Caster(msgspec.Struct):
    """A player's hero, and what it has left to spend."""

    hero: Hero
    energy: int = FIRST_ENERGY
    spent: tuple[str, ...] = ()  # a name for each use of a skill that has a cap per match

    def uses_left(self, skill: Skill) -> int | None:
        return None if skill.per_match is None else skill.per_match - self.spent.count(skill.name)


class HeroState(State, kw_only=True):
    casters: tuple[Caster, Caster]
    used_this_turn: tuple[str, ...] = ()

    def copy(self) -> Self:
        state = super().copy()
        state.casters = (replace(self.casters[0]), replace(self.casters[1]))
        return state


AnyHeroState = TypeVar("AnyHeroState", bound=HeroState)
