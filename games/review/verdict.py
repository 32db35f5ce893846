"""Whether a move was a mistake: finds its best rival, and then compares the two on fresh deals."""

from collections.abc import Sequence
from itertools import count
from math import sqrt
from statistics import fmean, variance
from typing import Any, NamedTuple

from games.interface import Action
from games.review.playouts import Line, Playouts

LEAST_LOSS = 0.03  # smaller gaps are within the error of the estimates, however steady they are
ERRORS = 2.5  # standard errors by which the rival must lead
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
    gaps: list[float] = []
    rival_wins = True
    for deals in playouts.to_confirm:
        for number in range(FRESH + len(gaps), FRESH + deals):
            chance = playouts.chance(rival, number)
            gaps.append(chance - playouts.chance(own, number))
            rival_wins = rival_wins and chance == 1
            if not playouts.has_time():
                return Verdict(played)
        loss, error = fmean(gaps), sqrt(variance(gaps) / deals)
        if loss <= 0 or (loss + error < LEAST_LOSS and not rival_wins):
            return Verdict(played)
    if rival_wins or loss >= max(LEAST_LOSS, ERRORS * error):
        return Verdict(rival[0], loss, rival_wins)
    return Verdict(played)


def _best_of(playouts: Playouts[Any], lines: Sequence[Line]) -> Line:
    """Sequential halving: each round shares its playouts out, and drops the worse half."""
    totals, numbers = dict.fromkeys(lines, 0.0), count()
    rounds = (len(lines) - 1).bit_length()
    for _ in range(rounds):
        for _ in range(max(playouts.to_screen // (rounds * len(lines)), 1)):
            number = next(numbers)
            for line in lines:
                if playouts.has_time():
                    totals[line] += playouts.chance(line, number)
        lines = sorted(lines, key=totals.__getitem__, reverse=True)[: (len(lines) + 1) // 2]
    return lines[0]
