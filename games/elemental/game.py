"""Elemental Battlecards behind the game interface."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from games.elemental.bots import easy, hard, normal
from games.elemental.deck import deal
from games.elemental.duel import Duel
from games.elemental.review.features import features
from games.elemental.review.playouts import ElementalPlayouts
from games.elemental.rules import CHOICES, chosen_by
from games.elemental.state import State
from games.interface import Action, HasTime, Json, Lineup, Sight, gettext_noop


class Elemental(Duel[State]):
    name = "elemental"
    title = gettext_noop("Elemental Battlecards")
    rules_version = 2
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = CHOICES
    reviews = True
    playouts = ElementalPlayouts

    def setup(self, lineup: Lineup) -> Json:
        return chosen_by(lineup)

    def start(self, seed: bytes, setup: Json) -> State:
        return deal(seed, self.rules_in(setup))

    def estimate(self, state: State) -> float:
        return features(state).chance()

    def bot_move(self, sight: Sight, level: str, chance: Random, has_time: HasTime) -> Action:
        if level == "easy":
            return easy.move(sight, chance)
        if level == "normal":
            return normal.move(sight)
        if level == "hard":
            return hard.move(self, sight, chance, has_time)
        raise ValueError(f"There is no bot of level {level!r}.")
