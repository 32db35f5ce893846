"""`hard` tries its moves on guessed deals, plays on as `normal` would, and keeps the best."""

from functools import partial
from random import Random

from games.elemental.bots import normal
from games.elemental.bots.guess import Guesser, visible_state
from games.elemental.bots.score import score
from games.elemental.bots.search import TURNS_PER_ROLLOUT, best_of, candidates
from games.elemental.state import State
from games.interface import Action, Game, HasTime, Sight


def move(rules: Game[State], sight: Sight, chance: Random, has_time: HasTime) -> Action:
    visible = visible_state(sight)
    favourite = normal.choose(visible)
    # `normal` never misses a win in one, and a search could rank a later win as high.
    if _wins_at_once(rules, visible, favourite):
        return favourite
    moves = candidates(visible, favourite, sight.prompt)
    guess = partial(Guesser(sight, visible).guess, chance)
    return best_of(moves, guess, partial(_rollout, rules), has_time)


def _wins_at_once(rules: Game[State], visible: State, action: Action) -> bool:
    state = visible.copy()
    rules.apply(state, visible.turn, action)
    return state.result is not None and state.result.reason != "turn_limit"


def _rollout(rules: Game[State], state: State, action: Action) -> float:
    seat = state.turn
    rules.apply(state, seat, action)
    for _ in range(TURNS_PER_ROLLOUT - 1):
        if state.result:
            break
        rules.apply(state, state.turn, normal.choose(state))
    return score(state, seat)
