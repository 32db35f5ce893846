"""The search for a win in this turn.

It is best first, by a distance that guesses how much life the enemy hero would keep. No action is
ruled out, so with enough work it tries every order. What seldom helps is only put off.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import sqrt
from typing import NamedTuple

from games.interface import Action, HasTime
from games.warbands.actions import Attack, EndTurn
from games.warbands.bots.score import guard_life, has_won, ready_attack
from games.warbands.bots.trials import Trials, choices, outline
from games.warbands.prompt import prompt
from games.warbands.state import Creature, State

FIRST_WORK = 150
WORK_PER_CHOICE = 20  # at the start, if that is more
# The nearer that a line comes, the more work the search is given: (`short_by`, work).
MORE_WORK = ((2, 15_000), (5, 4000), (9, 1000))
OTHER_LUCKS = 12

# These are in life, like a distance.
PER_ENERGY = 0.9
OUT_OF_ORDER = 1
PAST_THE_HERO = 2  # for an attack on a creature with no Guard
IDLE = 4  # for each action that changed none of a line's `numbers`
# Times the square root of how many lines came before, so that near twins do not take all the work.
SAME_CARDS = 0.3
SAME_NUMBERS = 3

ELSEWHERE = 0.7  # how much of an action's setback is expected again after other cards


class Line(NamedTuple):
    actions: tuple[Action, ...]
    state: State
    short_by: int  # what the enemy hero would keep if every ready creature could reach it
    distance: float
    cards: Hashable  # which cards and skills are still to be played
    numbers: Hashable
    idle_actions: int


def find(start: State, has_time: HasTime) -> Sequence[Action]:
    """Actions that win whatever chance decides, or none."""
    seat = start.turn
    trials = Trials(max(FIRST_WORK, WORK_PER_CHOICE * len(choices(start))), has_time)
    frontier, seen = Frontier(), {outline(start)}
    frontier.add(_line((), start, None))
    for before, action in frontier:
        if trials.are_over():
            break
        actions, state = (*before.actions, action), trials.after(before.state, action)
        if has_won(state, seat) and _is_sure(start, state, actions, trials):
            return actions
        if state.result or state.turn != seat:
            continue
        line = _line(actions, state, before)
        frontier.learn(before, action, line.distance - before.distance)
        if (key := outline(state)) not in seen:
            seen.add(key)
            frontier.add(line)
            earned = (work for life, work in MORE_WORK if line.short_by <= life)
            trials.limit = max(trials.limit, next(earned, 0))
    return ()


class Frontier:
    """Gives each line with each action that may follow it, by turns from two orders.

    One goes deep, by distance. The other goes wide, so that a card which pays only later is not
    starved: it adds each card to the best line that there is for each choice of cards.
    """

    def __init__(self) -> None:
        # A line waits with no action until it is the first, since most never are.
        self._deep: list[tuple[float, int, Line, Action | None]] = []
        self._wide: list[tuple[int, float, int, Line]] = []
        self._order = count()
        self._alike: Counter[Hashable] = Counter()
        self._best: dict[Hashable, Line] = {}  # by cards
        self._setbacks: dict[Hashable, float] = {}  # the least that an action added to a distance

    def __iter__(self) -> Iterator[tuple[Line, Action]]:
        given: set[Hashable] = set()
        wide = self._go_wide()
        for deep in self._go_deep():
            for line, action in filter(None, (next(wide), deep)):
                if (line.actions, action) not in given:
                    given.add((line.actions, action))
                    yield line, action

    def add(self, line: Line) -> None:
        rank = line.distance + 0.01 * line.state.players[1 - line.state.turn].life
        best, numbers = self._best.get(line.cards), (line.cards, line.numbers)
        if best is None or line.distance < best.distance:
            self._best[line.cards] = line
            length = len(line.actions) + 2 * line.idle_actions
            heappush(self._wide, (length, line.distance, next(self._order), line))
        else:
            rank += SAME_CARDS * sqrt(self._alike[line.cards])
            rank += SAME_NUMBERS * sqrt(self._alike[numbers])
        self._alike.update((line.cards, numbers))
        heappush(self._deep, (rank, next(self._order), line, None))

    def learn(self, line: Line, action: Action, setback: float) -> None:
        for key in (action, (line.cards, action)):
            self._setbacks[key] = min(self._setbacks.get(key, setback), setback)

    def _go_deep(self) -> Iterator[tuple[Line, Action]]:
        while self._deep:
            rank, _, line, action = heappop(self._deep)
            if action is not None:
                yield line, action
                continue
            for action in (*choices(line.state), EndTurn()):  # which can win by an ability
                elsewhere = ELSEWHERE * self._setbacks.get(action, 0)
                setback = max(0, self._setbacks.get((line.cards, action), elsewhere))
                later = rank + setback + _delay(line, action)
                heappush(self._deep, (later, next(self._order), line, action))

    def _go_wide(self) -> Iterator[tuple[Line, Action] | None]:
        """None whenever no line is waiting."""
        while True:
            if not self._wide:
                yield None
            elif (line := heappop(self._wide)[-1]) is self._best[line.cards]:
                yield from ((line, a) for a in choices(line.state) if not isinstance(a, Attack))


def _line(actions: tuple[Action, ...], state: State, before: Line | None) -> Line:
    own, enemy = state.mover, state.players[1 - state.turn]
    short_by, guards = enemy.life - ready_attack(state), guard_life(enemy)
    numbers = short_by, guards, enemy.life, len(own.field)
    idle = 0
    if before:
        is_idle = numbers == before.numbers and own.energy <= before.state.mover.energy
        idle = before.idle_actions + is_idle
    distance = short_by + guards - PER_ENERGY * own.energy + IDLE * idle
    cards = tuple([held.id for held in own.hand]), frozenset(own.used_skills)
    return Line(actions, state, short_by, distance, cards, numbers, idle)


def _delay(line: Line, action: Action) -> int:
    """The usual order is cards, then Guards, and then the hero, by the oldest attacker first."""
    last = line.actions[-1] if line.actions else None
    if not isinstance(action, Attack):
        return OUT_OF_ORDER * (isinstance(last, Attack) and action != EndTurn())
    target = line.state.character(action.target)
    if isinstance(target, Creature):
        return 0 if target.has("guard") else PAST_THE_HERO
    if isinstance(last, Attack) and last.target == action.target:
        return OUT_OF_ORDER * (action.attacker < last.attacker)
    return 0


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
