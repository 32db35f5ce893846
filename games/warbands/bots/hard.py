"""`hard` plans its whole turn by a beam search, and judges each plan by the attacks it allows."""

from collections.abc import Sequence
from typing import NamedTuple

from games.interface import Action, HasTime
from games.warbands.actions import Attack, EndTurn
from games.warbands.bots import lethal, normal
from games.warbands.bots.score import ENERGY, promise, spendable, standing
from games.warbands.bots.trials import Trials, choices
from games.warbands.state import State

PLANNING_WORK = 300
REPLY_WORK = 200
WIDTH = 3
FINALISTS = 4
AFTER_REPLY = 0.6  # how much of a plan's worth is judged after the reply, and not before


class Plan(NamedTuple):
    actions: tuple[Action, ...]  # none, if it only ends the turn
    state: State
    standing: float


class Numbers(NamedTuple):
    standing: float
    hope: float  # with what is left of the turn
    energy: int

    @property
    def key(self) -> tuple[float, ...]:
        """Plans with the same key are nearly always the same actions in another order."""
        return tuple(round(number, 5) for number in self)


def choose(state: State, prompt: Sequence[Action], has_time: HasTime) -> Action:
    """It plans first, since the search for a win may take all the time that there is."""
    planned = _plan(state, has_time)
    if win := lethal.find(state, has_time):
        return win[0]
    return planned or normal.choose(state, prompt)


def _plan(state: State, has_time: HasTime) -> Action | None:
    """The first action of the best plan, unless the time ran out."""
    finalists = best_plans(state, has_time)[:FINALISTS]
    best = max(finalists, key=lambda plan: _worth(plan, state.turn, Trials(REPLY_WORK, has_time)))
    return (*best.actions, EndTurn())[0] if has_time() else None


def best_plans(start: State, has_time: HasTime) -> list[Plan]:
    """Ways to play the rest of the turn, the best first."""
    seat, trials = start.turn, Trials(PLANNING_WORK, has_time)
    plans = [Plan((), start, standing(start, seat))]
    beam = plans[:]
    seen = {_numbers(start, seat).key}
    while beam:
        longer = []
        for plan in beam:
            for action in choices(plan.state):
                if trials.are_over():
                    break
                state = trials.after(plan.state, action)
                numbers = _numbers(state, seat)
                if numbers.key not in seen:
                    seen.add(numbers.key)
                    actions = (*plan.actions, action)
                    longer.append((numbers.hope, Plan(actions, state, numbers.standing)))
        longer.sort(key=lambda pair: -pair[0])
        plans += [plan for _, plan in longer]
        beam = [plan for _, plan in longer if not plan.state.result and plan.state.turn == seat]
        del beam[WIDTH:]
    return sorted(plans, key=lambda plan: -plan.standing)


def _numbers(state: State, seat: int) -> Numbers:
    own, stands = state.players[seat], standing(state, seat)
    hope = stands + promise(state, seat) + ENERGY * spendable(own, own.energy)
    return Numbers(stands, hope, own.energy)


def _worth(plan: Plan, seat: int, trials: Trials) -> float:
    state = plan.state
    if not state.result and state.turn == seat:
        state = trials.after(state, EndTurn())
    while not state.result and state.turn != seat:
        attacks = [action for action in choices(state) if isinstance(action, Attack)]
        best = max(normal.gainful(state, attacks, trials), key=lambda o: o.gain, default=None)
        if best is None:
            break
        state = best.state
    return AFTER_REPLY * standing(state, seat) + (1 - AFTER_REPLY) * plan.standing
