"""What a review needs to know of Heroes, beyond Elemental Battlecards."""

from random import Random

from games.elemental.review import features as elemental
from games.elemental.review.playouts import ElementalPlayouts, with_pairing
from games.elemental.state import opponent
from games.heroes.bots import normal
from games.heroes.effects import FillEssence
from games.heroes.skills import legal_uses
from games.heroes.state import HeroState
from games.interface import Action
from games.review.model import Features


class HeroPlayouts(ElementalPlayouts[HeroState]):
    turns = 4
    to_screen = 180
    comparisons = ((4, 16), (4, 40), (12, 40), (12, 160))
    to_chart = 32
    to_weigh = 48

    def bot_move(self, state: HeroState, seat: int, chance: Random) -> Action:
        return with_pairing(state, normal.choose(state, legal_uses(state)))


def features(state: HeroState) -> Features:
    _, seat, values = elemental.features(state)
    values = [*values, *_of_hero(state, seat), *_of_hero(state, opponent(seat))]
    return Features(f"heroes/{state.rules.essences}", seat, values)


def _of_hero(state: HeroState, seat: int) -> list[float]:
    caster, player = state.casters[seat], state.players[seat]
    gathers = any(FillEssence() in skill.effects for skill in caster.hero.skills)
    return [
        caster.energy,
        len(caster.spent),
        sum([card.warded for card in player.field if card]),
        gathers,
        gathers * len(player.essences),
    ]
