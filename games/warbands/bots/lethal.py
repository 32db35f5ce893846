"""The search for a win in this turn."""

from collections.abc import Sequence
from heapq import heappop, heappush

from games.interface import Action, HasTime
from games.warbands.actions import EndTurn
from games.warbands.bots.score import guard_life, has_won, ready_attack
from games.warbands.bots.trials import Trials, choices, outline
from games.warbands.prompt import prompt
from games.warbands.state import State

FIRST_WORK = 120
# The nearer that a line comes, the more work the search is given: (life, work). The life is what
# the enemy hero would keep if every ready creature could reach it.
MORE_WORK = ((3, 5000), (7, 600))
OTHER_LUCKS = 12


def find(start: State, has_time: HasTime) -> Sequence[Action]:
    """Actions that win whatever chance decides, or none. The nearest to a win is tried first."""
    seat = start.turn
    trials = Trials(FIRST_WORK, has_time)
    waiting: list[tuple[float, int, State, tuple[Action, ...]]] = [(0, 0, start, ())]
    seen = {outline(start)}
    while waiting:
        *_, before, line = heappop(waiting)
        # The end of a turn can win too, by an ability or by the enemy's empty deck.
        for action in (*choices(before), EndTurn()):
            if trials.are_over():
                return ()
            state = trials.after(before, action)
            if has_won(state, seat) and _is_sure(start, state, (*line, action), trials):
                return (*line, action)
            if state.result or state.turn != seat or (key := outline(state)) in seen:
                continue
            seen.add(key)
            own, enemy = state.players[seat], state.players[1 - seat]
            short_by = enemy.life - ready_attack(state)
            earned = (work for life, work in MORE_WORK if short_by <= life)
            trials.limit = max(trials.limit, next(earned, 0))
            distance = short_by + guard_life(enemy) - 0.5 * own.energy
            heappush(waiting, (distance + 0.01 * enemy.life, len(seen), state, (*line, action)))
    return ()


def _is_sure(start: State, won: State, line: Sequence[Action], trials: Trials) -> bool:
    """A line that met chance must win with other seeds too."""
    if won.random_picks == start.random_picks:
        return True
    for luck in range(OTHER_LUCKS):
        state = start.copy()
        state.seed += bytes([luck + 1])
        for action in line:
            if state.result or action not in prompt(state) or trials.are_over():
                break
            state = trials.after(state, action)
        if not has_won(state, start.turn):
            return False
    return True
