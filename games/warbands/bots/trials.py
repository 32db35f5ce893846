"""Trying actions on copies of a state, for a bounded amount of work."""

from collections.abc import Hashable, Iterable
from operator import attrgetter

from games.interface import Action, HasTime
from games.warbands.actions import Attack, PlayCard, UseSkill
from games.warbands.applying import apply
from games.warbands.bots.guess import UNKNOWN
from games.warbands.cards import Card
from games.warbands.prompt import prompt
from games.warbands.state import Creature, State

WORK_PER_TRY = 320  # of the engine's, beyond which an action counts as several tries

_numbers = attrgetter(*(name for name in Creature.__struct_fields__ if name not in ("id", "card")))


class Trials:
    """Work is counted and not timed, so that a seeded game is the same on every machine."""

    def __init__(self, limit: int, has_time: HasTime = lambda: True) -> None:
        self.limit, self._has_time = limit, has_time
        self._work = 0

    def are_over(self) -> bool:
        return self._work >= self.limit or not self._has_time()

    def after(self, state: State, action: Action) -> State:
        after = state.copy()
        apply(after, action)
        self._work += 1 + (after.work - state.work) // WORK_PER_TRY
        return after


def choices(state: State) -> list[Action]:
    return distinct(state, prompt(state))


def distinct(state: State, actions: Iterable[Action]) -> list[Action]:
    """The attacks, cards and skills among them, with one copy of each card in hand."""
    playable = {card.name: id_ for id_, card in state.mover.hand if card is not UNKNOWN}.values()
    attacks: list[Action] = []
    others: list[Action] = []
    for action in actions:
        if isinstance(action, Attack):
            attacks.append(action)
        elif isinstance(action, UseSkill) or (
            isinstance(action, PlayCard) and action.card in playable
        ):
            others.append(action)
    # Attacks are few, so they are all tried however many targets the cards have.
    return attacks + others


def card_of(state: State, action: Action) -> Card | None:
    """The card or the skill that an action pays for."""
    if isinstance(action, PlayCard) and (held := state.mover.held(action.card)):
        return held.card
    return state.mover.skill(action.skill) if isinstance(action, UseSkill) else None


def cost_of(state: State, action: Action) -> int:
    card = card_of(state, action)
    return card.cost if card else 0


def outline(state: State) -> Hashable:
    """Equal for states of one turn that differ only in their ids."""
    outlines: list[Hashable] = [state.random_picks]
    for player in state.players:
        outlines += (player.damage, player.energy, len(player.deck), player.fatigue)
        outlines.append(frozenset(player.used_skills))
        outlines.append(tuple(sorted([card.name for _, card in player.hand])))
        outlines.append(tuple([(each.card.name, _numbers(each)) for each in player.field]))
    return tuple(outlines)
