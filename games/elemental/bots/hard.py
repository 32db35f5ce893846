"""`hard` tries its moves on guessed deals, plays on as `normal` would, and keeps the best."""

from collections.abc import Hashable
from random import Random

from games.elemental.actions import Attack, Discard, EndTurn, Fuse, PlaceCard
from games.elemental.bots import normal
from games.elemental.bots.guess import Guesser, visible_state
from games.elemental.bots.score import score
from games.elemental.combat import defeats
from games.elemental.state import State, opponent
from games.interface import Action, Game, HasTime, Sight

# A count and not a time, so that a seeded game is the same on every machine.
TURNS_PER_MOVE = 300
TURNS_PER_ROLLOUT = 4
# For `normal`'s own choice, so that a few lucky deals do not overrule it.
HEAD_START = 0.5


def move(rules: Game[State], sight: Sight, chance: Random, has_time: HasTime) -> Action:
    """Sequential halving: each round shares its rollouts out, and drops the worse half."""
    visible = visible_state(sight)
    sensible = [action for action in sight.prompt if not _is_wasteful(visible, action)]
    moves = _distinct_moves(visible, [normal.choose(visible), *sensible])
    # `normal` never misses a win in one, and a search could rank a later win as high.
    if _wins_at_once(rules, visible, moves[0]):
        return moves[0]

    guesser = Guesser(sight)
    totals = dict.fromkeys(moves, 0.0)
    totals[moves[0]] = HEAD_START
    rounds = (len(moves) - 1).bit_length()
    for _ in range(rounds):
        deals = TURNS_PER_MOVE // (TURNS_PER_ROLLOUT * rounds * len(moves))
        for _ in range(max(deals, 1)):
            # Every move meets the same deals, so luck cancels out of the comparison.
            state = guesser.guess(chance)
            for action in moves:
                if not has_time():
                    return moves[0]
                totals[action] += _rollout(rules, state.copy(), action)
        moves = sorted(moves, key=totals.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
    return moves[0]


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


def _is_wasteful(state: State, action: Action) -> bool:
    """A pass, or an attack that is sure to lose."""
    if not isinstance(action, Attack) or action.target_index is None:
        return isinstance(action, EndTurn)
    attacker = state.players[state.turn].card_at(action.attacker_index)
    target = state.players[opponent(state.turn)].card_at(action.target_index)
    return target.face_up and defeats(target, attacker)


def _distinct_moves(state: State, actions: list[Action]) -> list[Action]:
    """The first of each group of actions that differ only in their slots."""
    firsts: dict[Hashable, Action] = {}
    for action in actions:
        firsts.setdefault((type(action), _cards_used(state, action)), action)
    return list(firsts.values())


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
