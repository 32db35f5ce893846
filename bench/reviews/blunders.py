"""Moves that anybody would call blunders. No part of the review helps to find them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from bench.reviews.matches import Match
from games.elemental import state as elemental
from games.elemental.actions import Attack, Fuse
from games.interface import Action
from games.position import Position
from games.warbands import state as warbands

Finder = Callable[[Position, int], list[Action]]
DEALS = 8  # on all of which a win must hold, or the mover could not know of it
ENDINGS = (10, 40)  # the first few only save time
COSTLY = 0.2  # the share of endings that a costly blunder turns from a win into a loss


class Blunder(NamedTuple):
    ply: int
    action: Action


def missed_wins(position: Position, seat: int) -> list[Action]:
    """Where one move surely wins: every move that hands the turn over instead."""
    outcomes = {action: position.after(seat, action) for action in position.prompt(seat)}
    wins = [action for action, after in outcomes.items() if _has_won(after, seat)]
    if not any(_always_wins(position, seat, action) for action in wins):
        return []
    return [action for action, after in outcomes.items() if after.turn == 1 - seat]


def throwaways(position: Position, seat: int) -> list[Action]:
    """Moves that surely lose the mover's best card on the field, and cost the opponent nothing."""
    find = _of_warbands if isinstance(position.state, warbands.State) else _of_elemental
    return find(position, seat)


def chances_to(match: Match, seat: int, find: Finder, chance: Random) -> Iterator[Blunder]:
    """One at each of the seat's moves that allows any, in a random order."""
    for ply in chance.sample(range(1, len(match.moves) + 1), len(match.moves)):
        mover, played = match.moves[ply - 1]
        found = find(match.positions[ply - 1], seat) if mover == seat else []
        if actions := [action for action in found if action != played]:
            yield Blunder(ply, chance.choice(actions))


def is_costly(match: Match, blunder: Blunder, chance: Random) -> bool:
    """A card that was doomed, or a match that is decided, makes a throw-away harmless.

    This is told without the review: `normal` bots play to the end after each of the two moves.
    """
    return all(_drop(match, blunder, endings, chance) >= COSTLY for endings in ENDINGS)


def _drop(match: Match, blunder: Blunder, endings: int, chance: Random) -> float:
    position, (seat, played) = match.positions[blunder.ply - 1], match.moves[blunder.ply - 1]
    drop = 0.0
    for _ in range(endings):
        twin = position.redealt(seat, chance.randbytes(32))
        for action, sign in ((played, 1), (blunder.action, -1)):
            rest = Match(match.seed, match.setup, ("normal",) * 2, [twin.after(seat, action)], [])
            drop += sign * abs(seat - rest.finished(chance).points)
    return drop / endings


def _has_won(position: Position, seat: int) -> bool:
    return position.result is not None and position.result.winners == (seat,)


def _always_wins(position: Position, seat: int, action: Action) -> bool:
    twins = (position.redealt(seat, Random(number).randbytes(32)) for number in range(DEALS))
    return all(_has_won(twin.after(seat, action), seat) for twin in twins)


def _of_elemental(position: Position, seat: int) -> list[Action]:
    """The best card is a fused one of the highest level. It is discarded, or attacks its doom."""
    own, enemy = position.state.players[seat], position.state.players[1 - seat]
    top = max((card.level for card in own.field if card), default=0)
    best = [slot for slot, card in enumerate(own.field) if card and card.level == top > 1]
    found = []
    for action in position.prompt(seat) if best else ():
        is_blind = isinstance(action, Attack) and not _is_in_sight(enemy, action.target_index)
        after = position.after(seat, action).state.players[seat]
        if not (is_blind or isinstance(action, Fuse)) and any(not after.field[n] for n in best):
            found.append(action)
    return found


def _is_in_sight(enemy: elemental.Player, slot: int | None) -> bool:
    return slot is None or enemy.card_at(slot).face_up


def _of_warbands(position: Position, seat: int) -> list[Action]:
    """The best card is the dearest creature. It attacks its doom, or falls to its owner's spell."""
    state: warbands.State = position.state
    own, enemy = state.players[seat], state.players[1 - seat]
    best = max(own.field, key=lambda creature: creature.card.cost, default=None)
    found = []
    for action in position.prompt(seat) if best else ():
        after = position.after(seat, action)
        is_lost = any(
            (event["type"], event.get("id")) == ("death", best and best.id)
            for event in after.events_for(seat)
        )
        left = after.state.players[1 - seat]
        is_unharmed = len(left.field) >= len(enemy.field) and left.life >= enemy.life
        is_sure = after.state.random_picks == state.random_picks and after.turn == seat
        if is_lost and is_unharmed and is_sure:
            found.append(action)
    return found
