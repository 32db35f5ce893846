"""`normal` tries each action once, and takes the best. It looks no further ahead."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.interface import Action
from games.warbands.actions import Attack, EndTurn
from games.warbands.bots.score import ENERGY, has_won, promise, spendable, standing
from games.warbands.bots.trials import Trials, card_of, distinct
from games.warbands.cards import Card
from games.warbands.state import State

WORK = 150
LEAST_GAIN = 0.05


class Option(NamedTuple):
    action: Action
    card: Card | None  # or skill
    gain: float
    state: State  # after it


def choose(state: State, prompt: Sequence[Action]) -> Action:
    attacks = []
    best_uses: dict[Card, Option] = {}
    for option in gainful(state, distinct(state, prompt), Trials(WORK)):
        if option.card is None:
            attacks.append(option)
        elif option.gain > best_uses.setdefault(option.card, option).gain:
            best_uses[option.card] = option
    energy = state.mover.energy

    def urgency(option: Option) -> tuple[bool, bool, float]:
        # A win comes first, and then more energy, since it changes what else can be paid for.
        after = option.state
        return has_won(after, state.turn), after.players[state.turn].energy > energy, option.gain

    chosen = _most_for(energy, best_uses) + attacks
    return max(chosen, key=urgency).action if chosen else EndTurn()


def gainful(state: State, actions: Iterable[Action], trials: Trials) -> Iterator[Option]:
    """Those of the actions that do any good."""
    seat = state.turn
    stood, promised = standing(state, seat), promise(state, seat)
    for action in actions:
        if trials.are_over():
            return
        after, card = trials.after(state, action), card_of(state, action)
        lasting = standing(after, seat) - stood
        gain = lasting + promise(after, seat) - promised
        player, left = after.players[seat], state.mover.energy - (card.cost if card else 0)
        if player.energy > left:
            gain += ENERGY * (spendable(player, player.energy) - spendable(player, left))
        # An attack that is not made is lost, so spending it is no reason to hold it back.
        if (max(lasting, gain) if isinstance(action, Attack) else gain) > LEAST_GAIN:
            yield Option(action, card, gain, after)


def _most_for(energy: int, uses: dict[Card, Option]) -> list[Option]:
    """The uses that gain the most together, within the energy: a knapsack."""
    best: list[tuple[float, list[Option]]] = [(0, [])] * (energy + 1)
    for card, option in uses.items():
        for spent in range(energy, card.cost - 1, -1):
            gain, chosen = best[spent - card.cost]
            if gain + option.gain > best[spent][0]:
                best[spent] = gain + option.gain, [*chosen, option]
    return best[energy][1]
