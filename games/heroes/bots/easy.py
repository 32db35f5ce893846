"""`easy` now and then uses any skill that does some good, and moves as in elemental."""

from random import Random

from msgspec.structs import replace

from games.elemental.actions import EndTurn
from games.elemental.bots import easy
from games.heroes.actions import UseSkill
from games.heroes.bots.worth import Appraisal
from games.heroes.state import HeroState
from games.interface import Action, Sight

SKILL_ODDS = 1 / 3  # low enough to save up for the dear skills at times


def move(sight: Sight, visible: HeroState, chance: Random) -> Action:
    if chance.random() < SKILL_ODDS:
        appraisal, hero = Appraisal(visible, EndTurn()), visible.casters[sight.seat].hero
        helpful = [
            action
            for action in sight.prompt
            if isinstance(action, UseSkill)
            and (skill := hero.skill(action.skill))
            and appraisal.worth(skill, action.target) > 0
        ]
        if helpful:
            return chance.choice(helpful)
    moves = [action for action in sight.prompt if not isinstance(action, UseSkill)]
    return easy.move(replace(sight, prompt=moves), chance)
