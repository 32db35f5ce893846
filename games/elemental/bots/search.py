"""Flat Monte Carlo: which moves are worth trying, and which of them does best on guessed deals."""

from collections.abc import Callable, Hashable, Iterable

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.combat import defeats
from games.elemental.state import AnyState, State, opponent
from games.interface import Action, HasTime

# A count and not a time, so that a seeded game is the same on every machine.
TURNS_PER_MOVE = 300
TURNS_PER_ROLLOUT = 4
# For `normal`'s own choice, so that a few lucky deals do not overrule it.
HEAD_START = 0.5


def candidates(visible: State, favourite: Action, others: Iterable[Action]) -> list[Action]:
    """The favourite, and one of each group of sensible actions that differ only in their slots."""
    firsts: dict[Hashable, Action] = {}
    for action in (favourite, *(other for other in others if not _is_wasteful(visible, other))):
        firsts.setdefault((type(action), _cards_used(visible, action)), action)
    return list(firsts.values())


def best_of(
    moves: list[Action],
    guess: Callable[[], AnyState],
    rollout: Callable[[AnyState, Action], float],
    has_time: HasTime,
    turns: int = TURNS_PER_MOVE,
) -> Action:
    """Sequential halving: each round shares its rollouts out, and drops the worse half."""
    totals = dict.fromkeys(moves, 0.0)
    totals[moves[0]] = HEAD_START
    rounds = (len(moves) - 1).bit_length()
    for _ in range(rounds):
        deals = turns // (TURNS_PER_ROLLOUT * rounds * len(moves))
        for _ in range(max(deals, 1)):
            # Every move meets the same deals, so luck cancels out of the comparison.
            state = guess()
            for action in moves:
                if not has_time():
                    return moves[0]
                totals[action] += rollout(state.copy(), action)
        moves = sorted(moves, key=totals.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
    return moves[0]


def _is_wasteful(state: State, action: Action) -> bool:
    """A pass, or an attack that is sure to lose."""
    if not isinstance(action, Attack) or action.target_index is None:
        return isinstance(action, EndTurn)
    attacker = state.players[state.turn].card_at(action.attacker_index)
    target = state.players[opponent(state.turn)].card_at(action.target_index)
    return target.face_up and defeats(target, attacker) and not attacker.warded


def _cards_used(state: State, action: Action) -> Hashable:
    player, enemy = state.players[state.turn], state.players[opponent(state.turn)]
    match action:
        case PlaceCard(card_index, _):
            return player.hand[card_index]
        case Fuse(slot, _):
            return player.card_at(slot).element, player.card_at(slot).level
        case Attack(slot, target):
            return player.field[slot], None if target is None else enemy.field[target]
        case Discard(slot):
            return player.field[slot]
    return action
