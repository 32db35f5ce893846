"""Whether a move was a mistake: finds its best rival, and then compares the two on fresh deals."""

from collections.abc import Sequence
from itertools import count, islice
from math import sqrt
from statistics import fmean, variance
from typing import Any, NamedTuple

from games.interface import Action
from games.review.playouts import Line, Playouts

# A smaller gap is within the error of the estimates, however steady it is. That error is largest
# in an even match, and shrinks as the match is decided.
LEAST_LOSS, LEAST_LOSS_IF_EVEN = 0.02, 0.07
ERRORS = 3  # standard errors by which the rival must lead. A match has many moves to be wrong on.
FRESH = 10**6  # the first deal that had no part in picking the rival


class Verdict(NamedTuple):
    best: Action
    loss: float = 0.0
    missed_win: bool = False


def judge(playouts: Playouts[Any], played: Action) -> Verdict:
    own_lines, rival_lines = playouts.lines(played)
    if not rival_lines:
        return Verdict(played)
    own, rival = _best_of(playouts, own_lines), _best_of(playouts, rival_lines)
    numbers, slips, is_sure_win = count(FRESH), playouts.slips, True
    for turns, deals in playouts.comparisons:
        pairs = [
            (playouts.chance(rival, n, turns, slips), playouts.chance(own, n, turns, slips))
            for n in islice(numbers, deals)
        ]
        gaps = [better - worse for better, worse in pairs]
        loss, error = fmean(gaps), sqrt(variance(gaps) / deals)
        middle = fmean(map(fmean, pairs))
        least = max(LEAST_LOSS, LEAST_LOSS_IF_EVEN * 4 * middle * (1 - middle))
        is_sure_win = is_sure_win and all(better == 1 for better, _ in pairs)
        if not playouts.has_time() or loss <= 0 or (loss + 2 * error < least and not is_sure_win):
            return Verdict(played)
    if is_sure_win or loss >= max(least, ERRORS * error):
        return Verdict(rival[0], loss, is_sure_win)
    return Verdict(played)


def _best_of(playouts: Playouts[Any], lines: Sequence[Line]) -> Line:
    """Sequential halving: each round shares its playouts out, and drops the worse half."""
    totals, numbers = dict.fromkeys(lines, 0.0), count()
    rounds = (len(lines) - 1).bit_length()
    for _ in range(rounds):
        for number in islice(numbers, max(playouts.to_screen // (rounds * len(lines)), 1)):
            for line in lines:
                totals[line] += playouts.chance(line, number, playouts.turns, playouts.slips)
        lines = sorted(lines, key=totals.__getitem__, reverse=True)[: (len(lines) + 1) // 2]
    return lines[0]
