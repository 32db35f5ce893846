"""`hard` tries its moves on guessed deals, plays on as `normal` would, and keeps the best."""

from functools import partial
from random import Random

from games.elemental.actions import Attack
from games.elemental.bots import normal
from games.elemental.bots.guess import Guesser, visible_state
from games.elemental.bots.score import score, weights_for
from games.elemental.bots.search import TURNS_PER_MOVE, TURNS_PER_ROLLOUT, best_of, candidates
from games.elemental.state import State, opponent
from games.interface import Action, Game, HasTime, Sight


def move(
    rules: Game[State], sight: Sight, chance: Random, has_time: HasTime, turns: int = TURNS_PER_MOVE
) -> Action:
    visible = visible_state(sight)
    favourite = normal.choose(visible)
    # `normal` never misses a win in one, and a search could rank a later win as high.
    if _wins_at_once(rules, visible, favourite):
        return favourite
    moves = candidates(visible, favourite, sight.prompt)
    guess = partial(Guesser(sight, visible).guess, chance)
    return best_of(moves, guess, partial(_rollout, rules), has_time, turns)


def _wins_at_once(rules: Game[State], visible: State, action: Action) -> bool:
    if isinstance(action, Attack) and action.target_index is not None:
        enemy = visible.players[opponent(visible.turn)]
        if not enemy.card_at(action.target_index).face_up:
            return False  # its element is only a placeholder
    state = visible.copy()
    rules.apply(state, visible.turn, action)
    return state.result is not None and state.result.reason != "turn_limit"


def _rollout(rules: Game[State], state: State, action: Action) -> float:
    seat, weights = state.turn, weights_for(state)
    rules.apply(state, seat, action)
    for _ in range(TURNS_PER_ROLLOUT - 1):
        if state.result:
            break
        rules.apply(state, state.turn, normal.choose(state))
    return score(state, seat, weights)
