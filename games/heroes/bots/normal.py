"""`normal` uses the skill that gains the most over its price, and moves as in elemental."""

from collections.abc import Sequence

from games.elemental.actions import Attack
from games.elemental.bots import normal
from games.elemental.bots.score import WIN
from games.heroes.actions import UseSkill
from games.heroes.bots.worth import Appraisal
from games.heroes.state import MOST_ENERGY, HeroState
from games.interface import Action, Sight

ENERGY_PRICE = 0.13
CAPPED_PRICE = 0.3  # or a skill with a cap per match is gone before it matters


def move(sight: Sight, visible: HeroState) -> Action:
    return choose(visible, [action for action in sight.prompt if isinstance(action, UseSkill)])


def choose(state: HeroState, uses: Sequence[UseSkill]) -> Action:
    """The next entry of the seat on turn: one of `uses`, or the move that ends its turn."""
    plan = normal.choose(state)
    boosted = _boosted_slot(state) if state.used_this_turn else None
    if not uses and boosted is None:
        return plan
    appraisal = Appraisal(state, plan)
    if appraisal.plan_worth >= WIN:
        return plan
    if boosted is not None:
        gain, target = appraisal.best_attack(state.players[state.turn].card_at(boosted))
        if gain > appraisal.plan_worth:
            plan = Attack(boosted, target)

    caster = state.casters[state.turn]
    spare = caster.energy == MOST_ENERGY  # the next turn's would be lost
    best, best_profit = plan, 0.0
    for use in uses:
        skill = caster.hero.skill(use.skill)
        assert skill
        price = ENERGY_PRICE * max(skill.cost - spare, 0) + CAPPED_PRICE * bool(skill.per_match)
        profit = appraisal.worth(skill, use.target) - price
        if profit > best_profit:
            best, best_profit = use, profit
    return best


def _boosted_slot(state: HeroState) -> int | None:
    field = state.players[state.turn].field
    return next((slot for slot, card in enumerate(field) if card and card.bonus), None)
