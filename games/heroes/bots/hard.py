"""`hard` searches as in elemental, with skills among its candidates and in its rollouts."""

from functools import partial
from random import Random

from games.elemental.actions import EndTurn
from games.elemental.bots.guess import Guesser
from games.elemental.bots.score import score, weights_for
from games.elemental.bots.search import TURNS_PER_MOVE, TURNS_PER_ROLLOUT, best_of, candidates
from games.elemental.state import opponent
from games.heroes.actions import UseSkill
from games.heroes.bots import normal
from games.heroes.bots.worth import Appraisal
from games.heroes.effects import FillEssence
from games.heroes.skills import legal_uses
from games.heroes.state import HeroState
from games.interface import Action, Game, HasTime, Sight

TARGETS_PER_SKILL = 2
_GATHERED_ESSENCE = {"spoils": 0.3, "classic": 0.5}  # more, if a skill can fill one


def move(
    rules: Game[HeroState],
    sight: Sight,
    visible: HeroState,
    chance: Random,
    has_time: HasTime,
    turns: int = TURNS_PER_MOVE,
) -> Action:
    favourite = normal.move(sight, visible)
    if not has_time():
        return favourite
    plain = [action for action in sight.prompt if not isinstance(action, UseSkill)]
    moves = candidates(visible, favourite, [*_promising_uses(sight, visible), *plain])
    guess = partial(Guesser(sight, visible).guess, chance)
    return best_of(moves, guess, partial(_rollout, rules), has_time, turns)


def _promising_uses(sight: Sight, visible: HeroState) -> list[UseSkill]:
    """Each skill on its likeliest targets, since all of them would spread the search too thin."""
    appraisal = Appraisal(visible, EndTurn())
    uses = [action for action in sight.prompt if isinstance(action, UseSkill)]
    promising = []
    for skill in visible.casters[sight.seat].hero.skills:
        worths = {u: appraisal.worth(skill, u.target) for u in uses if u.skill == skill.name}
        ranked = sorted(worths, key=worths.__getitem__, reverse=True)
        promising += [use for use in ranked[:TARGETS_PER_SKILL] if worths[use] > 0]
    return promising


def _rollout(rules: Game[HeroState], state: HeroState, action: Action) -> float:
    seat, end = state.turn, state.turn_number + TURNS_PER_ROLLOUT
    weights = weights_for(state)
    rules.apply(state, seat, action)
    while not state.result and state.turn_number < end:
        rules.apply(state, state.turn, normal.choose(state, legal_uses(state)))
    points = score(state, seat, weights)
    if state.result:
        return points
    return points + _reserves(state, seat) - _reserves(state, opponent(seat))


def _reserves(state: HeroState, seat: int) -> float:
    """What elemental's score leaves out."""
    caster, player = state.casters[seat], state.players[seat]
    gathers = any(FillEssence() in skill.effects for skill in caster.hero.skills)
    return (
        0.1 * caster.energy
        + 0.2 * sum(card.warded for card in player.field if card)
        + _GATHERED_ESSENCE[state.rules.essences] * gathers * len(player.essences)
        - 0.5 * len(caster.spent)  # a rollout is too short to feel a cap per match
    )
