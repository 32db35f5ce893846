"""`easy` has a beginner's habits: the dearest card first, and a liking for the enemy hero."""

from collections.abc import Sequence
from random import Random

from games.interface import Action
from games.warbands.actions import Attack, EndTurn, PlayCard
from games.warbands.bots.normal import WORK, gainful
from games.warbands.bots.trials import Trials, cost_of, distinct
from games.warbands.state import State

FORGETS_SKILLS = 0.6
IGNORES_CREATURES = 0.5


def choose(state: State, prompt: Sequence[Action], chance: Random) -> Action:
    actions = distinct(state, prompt)
    chance.shuffle(actions)
    attacks = [action for action in actions if isinstance(action, Attack)]
    cards = [action for action in actions if isinstance(action, PlayCard)]
    skills = [action for action in actions if not isinstance(action, Attack | PlayCard)]
    cards.sort(key=lambda action: -cost_of(state, action))
    if chance.random() < IGNORES_CREATURES:
        attacks.sort(key=lambda attack: attack.target != 1 - state.turn)
    if chance.random() < FORGETS_SKILLS:
        skills = []

    # It takes the first thing that does any good, without comparing.
    trials = Trials(WORK)
    first = next(gainful(state, [*cards, *attacks, *skills], trials), None)
    return first.action if first else EndTurn()
